// WebKit, the engine of Safari and of every browser on an iPhone. Puppeteer cannot drive it, so this
// gives the few of Puppeteer's methods that the tests use, by way of WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import net from "node:net";

/** WebDriver's codes for the keys that type no character. */
const KEY_CODES = { Backspace: 0xe003, Tab: 0xe004, Enter: 0xe006, Shift: 0xe008, Control: 0xe009, Escape: 0xe00c, ArrowLeft: 0xe012, ArrowUp: 0xe013, ArrowRight: 0xe014, ArrowDown: 0xe015 };
for (let number = 1; number <= 10; number++) KEY_CODES[`F${number}`] = 0xe030 + number;

async function freePort() {
  const server = net.createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a browser of one tab on a display of its own. It keeps its files in the folder `home`. */
export async function launchWebKit(home, until) {
  const port = await freePort();
  const env = { ...process.env, HOME: home, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const command = ["--auto-servernum", "--server-args=-screen 0 1280x1024x24", "WebKitWebDriver", `--port=${port}`];
  const driver = spawn("xvfb-run", command, { env, stdio: "ignore", detached: true });
  const call = async (path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, body && { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await until(() => call("status").catch(() => false));
  const { sessionId } = await call("session", { capabilities: {} });
  const send = (path, body) => call(`session/${sessionId}/${path}`, body);
  return { name: "WebKit", newPage: async () => new WebKitPage(send), close: () => process.kill(-driver.pid) };
}

class WebKitPage {
  #send;
  #onError;

  constructor(send) {
    this.#send = send;
    const act = (type, actions) => send("actions", { actions: [{ type, id: type, actions }] });
    const key = (type, name) => ({ type, value: name in KEY_CODES ? String.fromCharCode(KEY_CODES[name]) : name });
    this.keyboard = {
      down: (name) => act("key", [key("keyDown", name)]),
      up: (name) => act("key", [key("keyUp", name)]),
      type: (text) => act("key", [...text].flatMap((letter) => [key("keyDown", letter), key("keyUp", letter)])),
    };
    const click = (x, y) =>
      act("pointer", [{ type: "pointerMove", x: Math.round(x), y: Math.round(y) }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }]);
    // This WebKit has no touch screen.
    [this.mouse, this.touchscreen] = [{ click }, { tap: click }];
  }

  on(_pageError, listener) {
    this.#onError = listener;
  }

  async goto(url) {
    await this.#send("url", { url });
    await this.#collectErrors();
  }

  async reload() {
    await this.#send("refresh", {});
    await this.#collectErrors();
  }

  #collectErrors() {
    return this.evaluate(() => {
      window.errors = [];
      window.addEventListener("error", ({ message }) => window.errors.push(message));
      window.addEventListener("unhandledrejection", ({ reason }) => window.errors.push(String(reason)));
    });
  }

  async evaluate(code, ...args) {
    const script = `return Promise.resolve((${code})(...arguments)).then((result) => [result, window.errors?.splice(0) ?? []])`;
    const [result, errors] = await this.#send("execute/sync", { script, args });
    for (const message of errors) this.#onError({ message });
    return result;
  }

  $eval(selector, code, ...args) {
    return this.evaluate(`(selector, ...args) => (${code})(document.querySelector(selector), ...args)`, selector, ...args);
  }

  /** The window also has a tool bar, so it is made larger than the page by as much. */
  async setViewport({ width, height }) {
    const frame = await this.evaluate(() => outerHeight - innerHeight);
    await this.#send("window/rect", { width, height: height + frame });
  }

  close() {
    return this.#send("url", { url: "about:blank" });
  }

  isClosed() {
    return false;
  }

  // WebDriver cannot run a script before a page's own, and waits by its own time limits. With no GPU,
  // it never finishes a screenshot.
  screenshot() {}
  evaluateOnNewDocument() {}
  setDefaultTimeout() {}
}
