// Opens an encrypted page with WebCrypto. docs/publishing.md describes the format.
(() => {
  /** @typedef {{version: number, salt: string, rounds: number, check: string, path: string, nonce: string, data: string}} Envelope */

  const DAMAGED =
    "This file is damaged, or is not the page that belongs at this address. Ask for it to be published again.";
  const isOnDisk = location.protocol === "file:";
  const form = /** @type {HTMLFormElement} */ (document.querySelector("form"));
  const [passphrase, remember] = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("input")]);
  const button = /** @type {HTMLButtonElement} */ (form.querySelector("button"));
  /** Empty in an exported file, which holds this script itself. */
  const scriptUrl = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  const encoder = new TextEncoder();

  /** @param {string} text */
  function say(text) {
    document.body.classList.remove("opening");
    Object.assign(document.getElementById("lock-message") ?? {}, { textContent: text });
  }

  /** @param {string} base64 */
  function decode(base64) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    return bytes;
  }

  /**
   * Storage may be switched off, and then nothing is kept.
   * @param {"localStorage" | "sessionStorage"} kind
   * @param {(storage: Storage) => string | null | void} use
   */
  function withStorage(kind, use) {
    try {
      return use(window[kind]) ?? null;
    } catch {
      return null;
    }
  }

  /**
   * @param {string} text
   * @param {Envelope} envelope
   */
  async function deriveKey(text, { salt, rounds }) {
    const { subtle } = crypto;
    const source = await subtle.importKey("raw", encoder.encode(text.normalize("NFC")), "PBKDF2", false, [
      "deriveBits",
    ]);
    const bits = await subtle.deriveBits(
      { name: "PBKDF2", hash: "SHA-256", salt: decode(salt), iterations: rounds },
      source,
      256,
    );
    const master = await subtle.importKey("raw", bits, { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
    return new Uint8Array(await subtle.sign("HMAC", master, encoder.encode("expense-site content")));
  }

  /**
   * @param {Envelope} envelope
   * @param {Uint8Array<ArrayBuffer>} key
   */
  async function decrypt(envelope, key) {
    const aes = await crypto.subtle.importKey("raw", key, "AES-GCM", false, ["decrypt"]);
    const options = { name: "AES-GCM", iv: decode(envelope.nonce), additionalData: encoder.encode(envelope.path) };
    return crypto.subtle.decrypt(options, aes, decode(envelope.data));
  }

  /**
   * Whether a key is the site's, which tells a wrong passphrase from a damaged file.
   * @param {Envelope} envelope
   * @param {Uint8Array<ArrayBuffer>} key
   */
  async function isRightKey(envelope, key) {
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", key));
    return btoa(String.fromCharCode(...digest)) === envelope.check;
  }

  /** @param {string} text A part of an address, in which a reader may have typed a stray percent sign. */
  function unescaped(text) {
    try {
      return decodeURIComponent(text);
    } catch {
      return text;
    }
  }

  /**
   * Hosts may leave `.html` or `index.html` out of an address, or lower its case. An exported file may have any name.
   * @param {string} path
   * @param {string} address
   */
  function belongsAt(path, address) {
    if (!scriptUrl) return path === "export";
    const top = unescaped(new URL("..", scriptUrl).pathname);
    const [here, own] = [unescaped(address), top + path].map((text) => text.normalize("NFC").toLowerCase());
    return [here, `${here}.html`, `${here}index.html`, `${here}/index.html`].includes(own);
  }

  /**
   * @param {string} url
   * @param {Uint8Array<ArrayBuffer>} key
   */
  async function openLinkedFile(url, key) {
    const address = new URL(url, location.href);
    /** @type {Envelope} */
    const envelope = await new Promise((resolve, reject) => {
      const onload = () => resolve(Reflect.get(window, "expenseSiteFile"));
      document.head.append(
        Object.assign(document.createElement("script"), { src: address.href, onload, onerror: reject }),
      );
    });
    if (!belongsAt(envelope.path, address.pathname)) throw new Error(DAMAGED);
    const name = decodeURIComponent(address.hash.slice(1));
    return new File([await decrypt(envelope, key)], name, {
      type: name.endsWith(".svg") ? "image/svg+xml" : "application/octet-stream",
    });
  }

  /**
   * @param {Document} page
   * @param {Uint8Array<ArrayBuffer>} key
   */
  function connectLinkedFiles(page, key) {
    for (const image of page.querySelectorAll("img[src*='.sealed.js#']")) {
      const url = image.getAttribute("src") ?? "";
      image.removeAttribute("src");
      const reader = new FileReader();
      reader.onload = () => image.setAttribute("src", String(reader.result));
      openLinkedFile(url, key).then(
        (file) => reader.readAsDataURL(file),
        () => image.setAttribute("alt", DAMAGED),
      );
    }
    for (const link of page.querySelectorAll("a[href*='.sealed.js#']")) {
      link.addEventListener("click", (event) => {
        event.preventDefault();
        openLinkedFile(link.getAttribute("href") ?? "", key).then(
          (file) =>
            Object.assign(document.createElement("a"), {
              href: URL.createObjectURL(file),
              download: file.name,
            }).click(),
          () => link.after(` (${DAMAGED})`),
        );
      });
    }
  }

  /**
   * Puts the decrypted page in place of the form. The address stays, and with it any filter in its fragment.
   * @param {string} html
   * @param {Uint8Array<ArrayBuffer>} key
   * @param {() => void} lockSite
   */
  function show(html, key, lockSite) {
    const page = new DOMParser().parseFromString(html, "text/html");
    const scripts = [...page.querySelectorAll("script:not([type='application/json'])")];
    for (const script of scripts) script.remove();
    connectLinkedFiles(page, key);
    const lock = Object.assign(document.createElement("button"), {
      type: "button",
      className: "lock",
      textContent: "Lock",
    });
    lock.addEventListener("click", lockSite);
    (page.querySelector("header") ?? page.body).append(lock);

    const present = new Set([...document.head.children].map((element) => element.outerHTML));
    document.head.append(
      ...[...page.head.querySelectorAll("link, style")].filter((element) => !present.has(element.outerHTML)),
    );
    document.title = page.title;
    document.documentElement.lang = page.documentElement.lang;
    document.body.replaceWith(page.body);
    // A parsed script never runs, but a copy does.
    for (const script of scripts) {
      const copy = Object.assign(document.createElement("script"), { async: false, text: script.textContent ?? "" });
      if (script.hasAttribute("src")) copy.src = script.getAttribute("src") ?? "";
      document.body.append(copy);
    }
    document.getElementById(unescaped(location.hash.slice(1)))?.scrollIntoView();
  }

  /** @param {Envelope} envelope */
  async function start(envelope) {
    const name = `expense-site ${envelope.salt}`;
    const kept = () =>
      withStorage("localStorage", (all) => all.getItem(name)) ??
      withStorage("sessionStorage", (all) => all.getItem(name));
    const forget = () => {
      withStorage("localStorage", (all) => all.removeItem(name));
      withStorage("sessionStorage", (all) => all.removeItem(name));
    };
    const lockTab = () => {
      forget();
      location.reload();
    };
    /** @param {Uint8Array<ArrayBuffer>} key */
    const open = async (key) => {
      const html = new TextDecoder().decode(await decrypt(envelope, key));
      const otherTabs = Object.assign(new BroadcastChannel(name), { onmessage: lockTab });
      show(html, key, () => {
        otherTabs.postMessage("lock");
        lockTab();
      });
      // Back must not bring an open page out of the browser's memory once the site is locked.
      addEventListener("pageshow", (event) => event.persisted && !kept() && location.reload());
    };

    form.addEventListener("submit", async () => {
      say("");
      // A second Enter would open the page twice, and run its script twice.
      Object.assign(button, { disabled: true, textContent: "Unlocking…" });
      try {
        const key = await deriveKey(passphrase.value, envelope);
        if (!(await isRightKey(envelope, key))) {
          passphrase.select();
          return say("That is not the passphrase. Try again.");
        }
        // All pages on a disk share one storage, so there the key is kept only if the reader asks.
        const storage = remember.checked ? "localStorage" : isOnDisk ? null : "sessionStorage";
        if (storage) withStorage(storage, (all) => all.setItem(name, btoa(String.fromCharCode(...key))));
        await open(key);
      } catch {
        say(DAMAGED);
      } finally {
        Object.assign(button, { disabled: false, textContent: "Unlock" });
      }
    });

    const key = kept();
    document.body.classList.toggle("opening", key !== null);
    if (key && (await isRightKey(envelope, decode(key)))) return open(decode(key));
    forget();
    say("");
    passphrase.focus();
  }

  /** @param {string} reason Why no passphrase can help. */
  function giveUp(reason) {
    for (const control of [passphrase, remember, button]) control.disabled = true;
    say(reason);
  }

  async function main() {
    document.getElementById("disk-note")?.toggleAttribute("hidden", !isOnDisk);
    if (!globalThis.crypto?.subtle) {
      return giveUp(
        "Browsers cannot decrypt a page that comes over plain HTTP. Open this address with https:// instead.",
      );
    }
    const envelope = JSON.parse(document.getElementById("envelope")?.textContent ?? "");
    if (envelope.version !== 1 || !belongsAt(envelope.path, location.pathname)) return giveUp(DAMAGED);
    return start(envelope);
  }

  form.addEventListener("submit", (event) => event.preventDefault());
  // This script comes before the envelope, so that it still runs in a file that was cut short.
  addEventListener("DOMContentLoaded", () => main().catch(() => giveUp(DAMAGED)));
})();
