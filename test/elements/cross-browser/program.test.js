// What differs between browsers: whether a program can wait at all, and the words for a crash.
import { expect } from 'chai';
import { openPage } from '../lesson-page.js';

const COUNTER = `#include <windows.h>
int n;
int main() {
  for (; n < 3; n++) Sleep(10);
  printf("done");
  return 1 / (n - 3);
}`;

describe('a console program', function () {
  this.timeout(240_000);

  it('runs, steps and crashes on its line; or without JSPI, says so', async () => {
    const { page, window } = await openPage('<console-program></console-program>');
    const program = Object.assign(page.querySelector('console-program'), { files: { 'main.c': COUNTER } });
    const { ok, message } = await program.run();
    expect(ok, message).to.equal('Suspending' in window.WebAssembly);
    if (!ok) return void expect(message).to.contain('JSPI');

    await program.step(10);
    await program.updateComplete;
    expect(program.toText().trim()).to.equal('done');
    expect(program.shadowRoot.querySelector('.standing').textContent).to.match(/line 6.*divided by zero/s);
    program.step(-2);
    expect(program.read('n')).to.equal(1);
  });
});
