// Reloads a previewed page after each build. A failed build is shown over the page, which keeps its scroll and filter.
(() => {
  let version = document.currentScript?.dataset.version ?? "";

  /** @param {string} errors */
  function showErrors(errors) {
    document.querySelector(".preview-message")?.remove();
    const overlay = document.createElement("div");
    overlay.className = "preview-message";
    overlay.setAttribute("role", "alert");
    overlay.append(
      Object.assign(document.createElement("link"), { rel: "stylesheet", href: "/.preview/message.css" }),
      Object.assign(document.createElement("h1"), { textContent: "The build failed" }),
      Object.assign(document.createElement("pre"), { textContent: errors }),
    );
    document.body.append(overlay);
  }

  /** A browser allows a host only a few connections, so a hidden tab gives up its own. */
  async function nextBuild() {
    while (document.hidden) {
      await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
    }
    const request = new AbortController();
    document.addEventListener("visibilitychange", () => request.abort(), { signal: request.signal });
    try {
      const response = await fetch(`/.preview/next?after=${version}`, { signal: request.signal });
      return /** @type {{version: string, errors: string | null}} */ (await response.json());
    } catch {
      // The server has stopped, and may start again.
      await new Promise((resolve) => setTimeout(resolve, 500));
      return { version, errors: null };
    } finally {
      request.abort();
    }
  }

  async function watch() {
    for (;;) {
      const build = await nextBuild();
      if (build.version === version) continue;
      if (build.errors === null) return location.reload();
      version = build.version;
      showErrors(build.errors);
    }
  }

  addEventListener("load", watch);
})();
