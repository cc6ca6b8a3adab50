export const running = {
  editorKeys: 'Tab leaves the editor. Ctrl+] and Ctrl+[ indent, and Ctrl+Enter runs (⌘ on a Mac).',
  runCode: 'Run',
  stopRun: 'Stop',
  resetCode: 'Start again',
  restoreCode: 'Bring my code back',
  olderCode: 'Older code',
  oldestCode: 'The oldest',

  runStopped: 'The run was stopped.',
  runSilent:
    'The run was stopped after {n} seconds with no answer, so there is no verdict. Either the code has an endless loop, or the computer is very busy. You can run it again.',
  runRefused:
    'Code cannot run here: this page’s Content Security Policy, or the browser, does not let the sandbox start. Your code is kept.',
  fromFile: '{name} cannot load in a page opened from disk (file://). Open the page from a web server.',
  missing: '{name} could not be fetched from {address}. Check the connection and run again.',
  stalled: 'Nothing has come from {address} for {n} seconds. Check the connection and run again.',
  damaged:
    '{address} is cut short, damaged or from another version. Once the site’s owner has uploaded it again, press Run.',
  startFailed: 'This browser could not start what runs the code: {error}. Your code is kept.',
  errorAddress: 'use the address of a folder, such as /kit/.',
  compilerSlow: 'Clang was stopped after {n} seconds. The program is too much for it on this computer.',
  programSilent: 'The program was stopped: it gave no sign of life for {n} seconds. You can still step back.',
};
