export const en = {
  codeIn: 'Programming language',
  editorName: 'Your Queue class',
  editorKeys: 'Tab leaves the editor. Ctrl+] and Ctrl+[ indent, and Ctrl+Enter runs (⌘ on a Mac).',
  runCode: 'Run',
  stopRun: 'Stop',
  resetCode: 'Start again',
  restoreCode: 'Bring my code back',
  hasMark: 'Mark earned',
  beforeRun: 'Press Run, and the snake will play here on your queue.',
  runningCode: 'Running…',
  loadingPython: 'Loading Python…',
  runStopped: 'The run was stopped.',
  runRefused:
    'Code cannot run here: this page’s Content Security Policy, or the browser, does not let the lab start its sandbox. Your code is kept.',
  pythonFromFile:
    'Python cannot load in a page opened from disk (file://). Open the page from a web server, or choose JavaScript, which works here.',
  pythonMissing:
    'Python could not be fetched from {address}. Check the connection and run again, or choose JavaScript, which needs no download.',
  draftUnreadable:
    'The saved draft cannot be read: it is damaged, or from a later version. It is left as it is, so copy your code before you leave.',
  draftUnsaved: 'Drafts cannot be saved here, so copy your code before you leave.',
  printout: 'Printed',
  printoutCut: 'Only the first {n} characters are shown.',
  trialList: 'Test to look at',
  trialGame: 'Test {n}: a game, capacity {capacity}',
  trialDrill: 'Test {n}: fill and empty, capacity {capacity}',
  goBack: 'Step back',
  goOn: 'Step forward',
  rewinder: 'Timeline',
  noArray: 'Your queue has no public array, so there is none to draw.',
  passedAll: 'Your queue works. Order, size, the wrap, empty and filling up: every call was right, {n} in all.',
  callAfter: '{call} after {previous}',
  foundWrong: '{call} should return {wanted}, but returned {gave}.',
  foundError: '{call} failed: {error}',
  foundErrorAt: 'Error on line {lineno}: {error}',
  foundNoClass: 'There is no class named Queue.',
  foundNoMethod: 'Your Queue has no method {name}().',
  foundEndless: 'Your code took too long, and was stopped at {call}.',
  foundGrowth: 'This is not a circular queue: its capacity is {capacity}, yet it has written to slot {slot}.',
  foundSliding:
    'The answers are right so far, but this is not a circular queue: its items keep moving along the array.',
  hintGrowth:
    'An array that grows without bound never reuses a slot. Send each pointer back to 0 after the last slot, with % capacity.',
  hintSliding:
    'Adding or removing at the start of an array moves all the rest. Keep an array of fixed length, leave the items where they are, and move two pointers.',
  hintEndless: 'Look for an endless loop: one whose condition never becomes false.',
  hintShadow: 'A field with the same name hides the method. Give the field another name.',
  hintSyntax: 'Look on that line and the one above for a missing bracket, quote or colon, or a wrong indent.',
  hintName:
    'Check the spelling. A field needs “this.” (JavaScript) or “self.” (Python) before its name, and a value in the constructor.',
  hintAllocate: 'A slot must exist before it is written. Make them all at the start: [None] * capacity.',
  hintNumber: 'size() must return a number. Is a return missing, or a field not set?',
  hintLength: 'The size is how many items are in the queue, not how long its array is.',
  hintStart: 'A new queue is empty. Check where the pointers start, and look for a stray + 1 or − 1.',
  hintCountIn:
    'Each enqueue adds one to the size. Does it move the rear pointer, or the counter, and does size() use that?',
  hintCountOut:
    'Each dequeue takes one from the size. Does it move the front pointer, or the counter, before it returns?',
  hintWrappedSize:
    'The size goes wrong at the wrap. Both pointers must come round to 0, and while the rear is below the front, their difference is too small by the array’s length.',
  hintRoom:
    'With capacity {capacity}, the queue must hold at least {most}. Does it call itself full too early, or leave a slot out?',
  hintEmpty:
    'The queue was empty. dequeue() must check for that first, change nothing, and return {nothing} or raise an error.',
  hintRepeat: 'That item has come out already. Move the front pointer on after reading.',
  hintWrap:
    'It goes wrong at the end of the array. After the last slot, each pointer must wrap to 0: (pointer + 1) % capacity.',
  hintNewest: 'That is the newest item. A queue gives the oldest: write at the rear, and read at the front.',
  hintSkipped: 'That is the second item in line. Read the slot first, and only then move the front pointer.',
  hintOrder:
    'Items must come out in the order that they went in. Rewind, and watch which slot is written and which is read.',
  hintNothing:
    'That is none of the queue’s items. Does dequeue() return what it read, and does it read the slot that enqueue() wrote?',
  codeFront: 'next slot to read',
  codeRear: 'next slot to write',
  codeEnqueue: 'Put the item at the rear.',
  codeDequeue: 'Remove and return the oldest.',
  codeEmpty: 'If empty, return {nothing}.',
  codeSize: 'How many items are in it?',
};
