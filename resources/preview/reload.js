// Reloads a previewed page after each build. A failed build is shown over the page, which keeps
// its scroll and filter.
(() => {
  /** @typedef {{version: string, errors: string | null}} Build */

  const RETRY_MILLISECONDS = 500;
  /** That of the build which the page shows. */
  let version = document.currentScript?.dataset.version ?? "";

  /** @param {string} errors */
  function showErrors(errors) {
    const styles = document.createElement("link");
    styles.rel = "stylesheet";
    styles.href = "/.preview/message.css";
    const heading = document.createElement("h1");
    heading.textContent = "The build failed";
    const text = document.createElement("pre");
    text.textContent = errors;

    const overlay = document.createElement("div");
    overlay.className = "preview-message";
    overlay.setAttribute("role", "alert");
    overlay.append(styles, heading, text);
    document.querySelector(".preview-message")?.remove();
    document.body.append(overlay);
  }

  async function untilVisible() {
    while (document.hidden) {
      await new Promise((resolve) => {
        document.addEventListener("visibilitychange", resolve, { once: true });
      });
    }
  }

  /**
   * The server answers once it has another build. A browser allows a host only a few connections,
   * so a tab that is hidden gives up its own.
   * @returns {Promise<Build>} The current build again, if the wait was broken off.
   */
  async function nextBuild() {
    await untilVisible();
    const request = new AbortController();
    const { signal } = request;
    document.addEventListener("visibilitychange", () => request.abort(), { signal });
    try {
      const response = await fetch(`/.preview/next?after=${version}`, { signal });
      return await response.json();
    } catch {
      // The server has stopped, and may start again.
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
      return { version, errors: null };
    } finally {
      request.abort();
    }
  }

  async function watch() {
    while (true) {
      const build = await nextBuild();
      if (build.version === version) continue;
      if (build.errors === null) return location.reload();
      version = build.version;
      showErrors(build.errors);
    }
  }

  addEventListener("load", watch);
})();
