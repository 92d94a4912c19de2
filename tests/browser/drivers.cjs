// Starts Chromium, Firefox and WebKitGTK as they are installed, each behind its WebDriver program.
// WebKitGTK has no headless mode, so without a screen the tests run under `xvfb-run`.
const { execFileSync } = require("node:child_process");
const { WebDriver } = require("selenium-webdriver");
const { Executor, HttpClient } = require("selenium-webdriver/http");
const { DriverService } = require("selenium-webdriver/remote");
const { findFreePort } = require("selenium-webdriver/net/portprober");

function pathOf(program) {
  return execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();
}

function chromium() {
  const args = ["--headless", "--disable-background-networking", "--disable-component-update"];
  // Chromium refuses to start as root with its sandbox on.
  if (process.getuid?.() === 0) {
    args.push("--no-sandbox");
  }
  return { "goog:chromeOptions": { binary: pathOf("chromium"), args } };
}

function firefox() {
  return { "moz:firefoxOptions": { binary: pathOf("firefox-esr"), args: ["-headless"] } };
}

/** By default, WebKitWebDriver starts the small browser that comes with it. */
function webkit() {
  return {};
}

const BROWSERS = {
  chromium: { program: "chromedriver", capabilities: chromium },
  firefox: { program: "geckodriver", capabilities: firefox },
  webkit: { program: "WebKitWebDriver", capabilities: webkit },
};

/**
 * Starts a browser with an empty profile. `quit` on the result ends the browser and its driver.
 * @param {string} name One of `BROWSERS`.
 */
async function launch(name) {
  const { program, capabilities } = BROWSERS[name];
  const port = await findFreePort();
  const service = new DriverService(pathOf(program), { port, args: [`--port=${port}`], loopback: true });
  const executor = new Executor(new HttpClient(await service.start()));
  const driver = WebDriver.createSession(executor, capabilities(), () => service.kill());
  await driver.manage().window().setRect({ width: 1024, height: 768 });
  return driver;
}

module.exports = { BROWSERS, launch };
