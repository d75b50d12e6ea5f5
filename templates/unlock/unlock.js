// Opens an encrypted page with WebCrypto. docs/formats.md describes the format.
(() => {
  /**
   * @typedef {object} Envelope An encrypted page or file. Binary values are in base64.
   * @property {number} version
   * @property {string} salt
   * @property {number} rounds
   * @property {string} check
   * @property {string} path
   * @property {string} nonce
   * @property {string} data
   *
   * @typedef {Uint8Array<ArrayBuffer>} Key The site's content key.
   */

  const isOnDisk = location.protocol === "file:";
  const form = /** @type {HTMLFormElement} */ (document.querySelector("form"));
  const [passphrase, remember] = form.querySelectorAll("input");
  const button = /** @type {HTMLButtonElement} */ (form.querySelector("button"));
  /** Empty in an exported file, which holds this script itself. */
  const scriptUrl = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  const encoder = new TextEncoder();

  /** A site's key in the browser's storage. That may be switched off, and then nothing is kept. */
  class KeptKey {
    /** @param {Envelope} envelope Its salt tells the sites of one origin apart. */
    constructor(envelope) {
      this.name = `expense-site ${envelope.salt}`;
    }

    /** @returns {Key | null} */
    read() {
      const text =
        withStorage("localStorage", (storage) => storage.getItem(this.name)) ??
        withStorage("sessionStorage", (storage) => storage.getItem(this.name));
      return text ? fromBase64(text) : null;
    }

    /**
     * Keeps the key for this tab, or until Lock if the reader asks. All pages on a disk share one
     * storage, so there it is kept only if the reader asks.
     * @param {Key} key
     * @param {boolean} isAskedFor
     */
    keep(key, isAskedFor) {
      if (isOnDisk && !isAskedFor) return;
      const kind = isAskedFor ? "localStorage" : "sessionStorage";
      withStorage(kind, (storage) => storage.setItem(this.name, toBase64(key)));
    }

    forget() {
      withStorage("localStorage", (storage) => storage.removeItem(this.name));
      withStorage("sessionStorage", (storage) => storage.removeItem(this.name));
    }
  }

  /**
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
   * Shows the form, with a message or none.
   * @param {string} text
   */
  function say(text) {
    document.body.classList.remove("opening");
    const message = document.getElementById("lock-message");
    if (message) message.textContent = text;
  }

  /** @param {string} base64 */
  function fromBase64(base64) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    return bytes;
  }

  /** @param {Uint8Array} bytes */
  function toBase64(bytes) {
    return btoa(String.fromCharCode(...bytes));
  }

  /**
   * Slow on purpose.
   * @param {string} text The passphrase.
   * @param {Envelope} envelope
   * @returns {Promise<Key>}
   */
  async function deriveKey(text, { salt, rounds }) {
    const { subtle } = crypto;
    const textBytes = encoder.encode(text.normalize("NFC"));
    const source = await subtle.importKey("raw", textBytes, "PBKDF2", false, ["deriveBits"]);
    const pbkdf2 = { name: "PBKDF2", hash: "SHA-256", salt: fromBase64(salt), iterations: rounds };
    const masterBytes = await subtle.deriveBits(pbkdf2, source, 256);
    const hmac = { name: "HMAC", hash: "SHA-256" };
    const master = await subtle.importKey("raw", masterBytes, hmac, false, ["sign"]);
    const content = await subtle.sign("HMAC", master, encoder.encode("expense-site content"));
    return new Uint8Array(content);
  }

  /**
   * Fails if the data or its path has been altered.
   * @param {Envelope} envelope
   * @param {Key} key
   */
  async function decrypt(envelope, key) {
    const aes = await crypto.subtle.importKey("raw", key, "AES-GCM", false, ["decrypt"]);
    const options = {
      name: "AES-GCM",
      iv: fromBase64(envelope.nonce),
      additionalData: encoder.encode(envelope.path),
    };
    return crypto.subtle.decrypt(options, aes, fromBase64(envelope.data));
  }

  /**
   * Whether a key is the site's, which tells a wrong passphrase from a damaged file.
   * @param {Envelope} envelope
   * @param {Key} key
   */
  async function isRightKey(envelope, key) {
    const digest = await crypto.subtle.digest("SHA-256", key);
    return toBase64(new Uint8Array(digest)) === envelope.check;
  }

  /** @param {string} text A part of an address, where a reader may have typed a stray `%`. */
  function unescaped(text) {
    try {
      return decodeURIComponent(text);
    } catch {
      return text;
    }
  }

  /**
   * Whether a file is where it was sealed for, so that no page can pass for another. Hosts may
   * leave `.html` or `index.html` out of an address, or lower its case. An exported file may have
   * any name.
   * @param {string} path From the top of the site.
   * @param {string} address
   */
  function belongsAt(path, address) {
    if (!scriptUrl) return path === "export";
    /** @param {string} text */
    const comparable = (text) => text.normalize("NFC").toLowerCase();
    const top = unescaped(new URL("..", scriptUrl).pathname);
    const expected = comparable(top + path);
    const actual = comparable(unescaped(address));
    const omissions = ["", ".html", "index.html", "/index.html"];
    return omissions.some((omitted) => actual + omitted === expected);
  }

  /**
   * A linked file comes as a classic script, since browsers block `fetch` on a disk.
   * @param {URL} address
   * @returns {Promise<Envelope>}
   */
  function loadEnvelope(address) {
    return new Promise((resolve, reject) => {
      const script = document.createElement("script");
      script.src = address.href;
      script.onload = () => resolve(Reflect.get(window, "expenseSiteFile"));
      script.onerror = reject;
      document.head.append(script);
    });
  }

  /**
   * @param {string} url Its fragment is the file's own name.
   * @param {Key} key
   */
  async function openLinkedFile(url, key) {
    const address = new URL(url, location.href);
    const envelope = await loadEnvelope(address);
    if (!belongsAt(envelope.path, address.pathname)) throw new Error(themeWord("damaged"));
    const name = decodeURIComponent(address.hash.slice(1));
    // Browsers recognise every other kind of image by its bytes.
    const type = name.endsWith(".svg") ? "image/svg+xml" : "application/octet-stream";
    return new File([await decrypt(envelope, key)], name, { type });
  }

  /**
   * @param {Element} image
   * @param {Key} key
   */
  async function showLinkedImage(image, key) {
    const url = image.getAttribute("src") ?? "";
    image.removeAttribute("src");
    try {
      const reader = new FileReader();
      reader.onload = () => image.setAttribute("src", String(reader.result));
      reader.readAsDataURL(await openLinkedFile(url, key));
    } catch {
      image.setAttribute("alt", themeWord("damaged"));
    }
  }

  /**
   * @param {Element} link
   * @param {Key} key
   */
  async function downloadLinkedFile(link, key) {
    try {
      const file = await openLinkedFile(link.getAttribute("href") ?? "", key);
      const download = document.createElement("a");
      download.href = URL.createObjectURL(file);
      download.download = file.name;
      download.click();
    } catch {
      link.after(` (${themeWord("damaged")})`);
    }
  }

  /**
   * @param {Document} page
   * @param {Key} key
   */
  function connectLinkedFiles(page, key) {
    for (const image of page.querySelectorAll("img[src*='.sealed.js#']")) {
      showLinkedImage(image, key);
    }
    // The page's script adds rows later, with links of their own.
    page.body.addEventListener("click", (event) => {
      const link = /** @type {Element} */ (event.target).closest("a[href*='.sealed.js#']");
      if (!link) return;
      event.preventDefault();
      downloadLinkedFile(link, key);
    });
  }

  /**
   * @param {Document} page
   * @param {() => void} lockSite
   */
  function addLockButton(page, lockSite) {
    const lock = document.createElement("button");
    lock.type = "button";
    lock.className = "lock";
    lock.textContent = themeWord("lock");
    lock.addEventListener("click", lockSite);
    const holder = page.querySelector("header") ?? page.body;
    holder.append(lock);
  }

  /**
   * Puts a decrypted page in place of the form. The address stays, and with it any filter in its
   * fragment.
   * @param {Document} page
   */
  function show(page) {
    const scripts = page.querySelectorAll("script:not([type='application/json'])");
    for (const script of scripts) script.remove();

    const present = new Set([...document.head.children].map((element) => element.outerHTML));
    for (const element of page.head.querySelectorAll("link, style")) {
      if (!present.has(element.outerHTML)) document.head.append(element);
    }
    document.title = page.title;
    document.documentElement.lang = page.documentElement.lang;
    document.body.replaceWith(page.body);

    // A parsed script never runs, but a copy does.
    for (const script of scripts) {
      const copy = document.createElement("script");
      copy.async = false;
      copy.text = script.textContent ?? "";
      if (script.hasAttribute("src")) copy.src = script.getAttribute("src") ?? "";
      document.body.append(copy);
    }
    document.getElementById(unescaped(location.hash.slice(1)))?.scrollIntoView();
  }

  /**
   * Shows the page until Lock is pressed, in this tab or in another of the same site.
   * @param {Envelope} envelope
   * @param {Key} key
   */
  async function openPage(envelope, key) {
    const html = new TextDecoder().decode(await decrypt(envelope, key));
    const keptKey = new KeptKey(envelope);
    const lockTab = () => {
      keptKey.forget();
      location.reload();
    };
    const otherTabs = new BroadcastChannel(keptKey.name);
    otherTabs.onmessage = lockTab;

    const page = new DOMParser().parseFromString(html, "text/html");
    connectLinkedFiles(page, key);
    addLockButton(page, () => {
      otherTabs.postMessage("lock");
      lockTab();
    });
    show(page);
    // Back must not bring an open page out of the browser's memory once the site is locked.
    addEventListener("pageshow", (event) => {
      if (event.persisted && !keptKey.read()) location.reload();
    });
  }

  /** @param {Envelope} envelope */
  async function tryPassphrase(envelope) {
    say("");
    // A second Enter would open the page twice, and run its script twice.
    button.disabled = true;
    const label = button.textContent;
    button.textContent = themeWord("unlocking");
    try {
      const key = await deriveKey(passphrase.value, envelope);
      if (await isRightKey(envelope, key)) {
        new KeptKey(envelope).keep(key, remember.checked);
        await openPage(envelope, key);
      } else {
        passphrase.select();
        say(themeWord("wrongPassphrase"));
      }
    } catch {
      say(themeWord("damaged"));
    } finally {
      button.disabled = false;
      button.textContent = label;
    }
  }

  /**
   * Opens the page with a kept key, or else asks for the passphrase.
   * @param {Envelope} envelope
   */
  async function start(envelope) {
    form.addEventListener("submit", () => tryPassphrase(envelope));
    const keptKey = new KeptKey(envelope);
    const key = keptKey.read();
    // This hides the form, so that it does not flash before every page.
    document.body.classList.toggle("opening", key !== null);
    if (key && (await isRightKey(envelope, key))) {
      await openPage(envelope, key);
    } else {
      keptKey.forget();
      say("");
      passphrase.focus();
    }
  }

  /** @param {string} reason Why no passphrase can help. */
  function giveUp(reason) {
    for (const control of [passphrase, remember, button]) control.disabled = true;
    say(reason);
  }

  async function main() {
    document.getElementById("disk-note")?.toggleAttribute("hidden", !isOnDisk);
    if (!globalThis.crypto?.subtle) {
      giveUp(themeWord("needsHTTPS"));
      return;
    }
    try {
      const envelope = JSON.parse(document.getElementById("envelope")?.textContent ?? "");
      const isSound = envelope.version === 1 && belongsAt(envelope.path, location.pathname);
      if (isSound) await start(envelope);
      else giveUp(themeWord("damaged"));
    } catch {
      giveUp(themeWord("damaged"));
    }
  }

  form.addEventListener("submit", (event) => event.preventDefault());
  // This script comes before the envelope, so that it still runs in a file that was cut short.
  addEventListener("DOMContentLoaded", main);
})();
