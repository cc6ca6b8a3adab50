import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright';

const { env } = process;
const inEach = (folders, names) => names.flatMap((name) => folders.filter(Boolean).map((folder) => join(folder, name)));
const onPath = (...names) => inEach((env.PATH ?? '').split(delimiter), names);
const inMacApps = (...apps) =>
  inEach(
    ['/Applications', join(homedir(), 'Applications')],
    apps.map((app) => `${app}.app/Contents/MacOS/${app}`),
  );
const inWindowsPrograms = (...names) => inEach([env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA], names);

function find(setting, candidates) {
  const chosen = env[setting];
  if (chosen && !existsSync(chosen)) throw new Error(`${setting} is "${chosen}", but there is no such file.`);
  return chosen || candidates.find((path) => existsSync(path));
}

export const isRoot = process.getuid?.() === 0;

const DISABLED_FEATURES = [
  // Each window would load its address bar's pop-ups as web pages, which costs as much as a test's own page.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  // This list replaces Playwright's, so it repeats those that keep a browser predictable and off the network.
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
];

const chromiumArgs = [
  '--disable-background-networking',
  // Without a graphics card, imitating one costs more than drawing in software.
  '--disable-gpu',
  `--disable-features=${DISABLED_FEATURES.join(',')}`,
  // Chromium's sandbox refuses to start as root.
  ...(isRoot ? ['--no-sandbox'] : []),
];

export const findProgram = (name) => onPath(name).find((path) => existsSync(path));

export const findChromium = () =>
  find('CHROME_PATH', [
    ...onPath('google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser', 'microsoft-edge'),
    ...inMacApps('Google Chrome', 'Chromium', 'Microsoft Edge'),
    ...inWindowsPrograms(
      'Google/Chrome/Application/chrome.exe',
      'Chromium/Application/chrome.exe',
      'Microsoft/Edge/Application/msedge.exe',
    ),
    chromium.executablePath(),
  ]);

export const findFirefox = () =>
  find('FIREFOX_PATH', [
    ...onPath('firefox', 'firefox-esr'),
    ...inMacApps('Firefox'),
    ...inWindowsPrograms('Mozilla Firefox/firefox.exe'),
  ]);

export const findOldestFirefox = () => find('OLDEST_FIREFOX_PATH', []);

export const findWebKitDriver = () => find('WEBKIT_DRIVER_PATH', onPath('WebKitWebDriver'));

/** Playwright's launch options for the installed browser. */
export const chromiumOptions = () => ({ executablePath: findChromium(), args: chromiumArgs });

/**
 * The same for Chromium with no window round its pages, if that is installed. It opens one in half the time.
 * It has no clipboard and no back/forward cache, and WebAssembly that reads outside its memory crashes it.
 */
export const headlessShellOptions = () => ({
  executablePath: env.CHROME_PATH ?? findProgram('chromium-headless-shell') ?? findChromium(),
  args: chromiumArgs,
});
