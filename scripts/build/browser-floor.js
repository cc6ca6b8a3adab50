/** The oldest browsers in which the elements work. That Chrome and that Firefox are the last for Windows 7. */
export const BROWSER_FLOOR = { chrome: '109', firefox: '115', safari: '16.4' };

/**
 * A browser can say that it is too old only if it can parse the script. These two versions do without static blocks
 * and look-behind literals, which leaves syntax that Chrome 85, Firefox 90 and Safari 15 read. Naming an older one
 * would turn every `#private` member into a slower WeakMap.
 */
const SYNTAX_FLOOR = { ...BROWSER_FLOOR, firefox: '90', safari: '16' };

/** For Vite's `build.target`. */
export const scriptTargets = Object.entries(SYNTAX_FLOOR).map(([browser, version]) => browser + version);

/** Lightning CSS packs a version into one number, a byte for each part. */
function packVersion(version) {
  const [major, minor = 0] = version.split('.').map(Number);
  return (major << 16) | (minor << 8);
}

/** For Lightning CSS. */
export const styleTargets = Object.fromEntries(
  Object.entries({ ...BROWSER_FLOOR, ios_saf: BROWSER_FLOOR.safari }).map(([browser, version]) => [
    browser,
    packVersion(version),
  ]),
);
