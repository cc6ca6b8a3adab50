// For element tests. Only Chromium emulates media; WebKit also lacks `setViewport` and separate key down and up.
const { userAgent } = navigator;

function nameOfBrowser() {
  if (userAgent.includes('Firefox')) return 'firefox';
  return userAgent.includes('Chrome') ? 'chromium' : 'webkit';
}

export const browserName = nameOfBrowser();
