import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromeLauncher } from '@web/test-runner';
import { chromiumOptions, findFirefox, findProgram, findWebKitDriver } from '../../test/support/find-browser.js';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

function required(path, advice) {
  if (!path) throw new Error(advice);
  return path;
}

async function startWebKitDriver() {
  const driver = required(findWebKitDriver(), 'Found no WebKit. Install webkit2gtk-driver, or set WEBKIT_DRIVER_PATH.');
  const xvfb = required(findProgram('xvfb-run'), 'WebKit needs a virtual display. Install xvfb and xauth.');
  const port = await freePort();
  const args = ['--auto-servernum', '--server-args=-screen 0 1600x1200x24', driver, `--port=${port}`];
  const env = {
    ...process.env,
    // A virtual display has no GPU, and painting on an emulated one is slow and can crash.
    // Both settings are needed: with compositing left on, painting on the CPU stalls.
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
    // Once tests have opened and closed a hundred or so frames, this monitor freezes the page for half a minute.
    WEBKIT_DISABLE_MEMORY_PRESSURE_MONITOR: '1',
  };
  // In a process group of its own, so that the display, the driver and the browser end together.
  const child = spawn(xvfb, args, { detached: true, stdio: 'ignore', env });
  child.unref();
  process.on('exit', () => child.exitCode === null && process.kill(-child.pid));
  for (let attempt = 0; attempt < 300 && child.exitCode === null; attempt++) {
    if (await fetch(`http://127.0.0.1:${port}/status`).catch(() => false)) return port;
    await sleep(100);
  }
  throw new Error(`WebKit's driver did not start: ${xvfb} ${args.join(' ')}`);
}

const launchers = {
  chromium: () => chromeLauncher({ launchOptions: chromiumOptions() }),

  firefox() {
    const executablePath = required(findFirefox(), 'Found no Firefox. Install it, or set FIREFOX_PATH.');
    return chromeLauncher({ launchOptions: { browser: 'firefox', executablePath } });
  },

  async webkit() {
    const { webdriverLauncher } = await import('@web/test-runner-webdriver');
    return webdriverLauncher({
      hostname: '127.0.0.1',
      port: await startWebKitDriver(),
      capabilities: {
        browserName: 'MiniBrowser',
        'wdio:enforceWebDriverClassic': true,
        'webkitgtk:browserOptions': { args: ['--automation', '--geometry=1280x800'] },
      },
    });
  },
};

/** The @web/test-runner launcher for a browser. */
export const launcher = async (name) => Object.assign(await launchers[name](), { name });
