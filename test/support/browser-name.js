// For element tests. Only Chromium emulates media; WebKit also lacks `setViewport` and separate key down and up.
const { userAgent } = navigator;

export const browserName = /Firefox/.test(userAgent) ? 'firefox' : /Chrome/.test(userAgent) ? 'chromium' : 'webkit';
