// What differs between browsers: running code at all, and the line of an error.
import { expect } from 'chai';
import { PROGRAMS, rightCode } from '../../fixtures/lab/all.js';
import { openPage } from '../lesson-page.js';
import { find } from '../support.js';

for (const language of ['javascript', 'python', 'cpp']) {
  describe(`a lab in ${language}`, function () {
    this.timeout(300_000);

    // One test, since Python and Clang start anew in each page.
    it('passes a right program, and names an error’s line and marks it in the editor', async () => {
      const { lab } = await openPage(`<snake-lab code-language="${language}"></snake-lab>`);
      for (const exercise of ['tick', 'queue']) {
        Object.assign(lab, { exercise, value: rightCode(exercise, language) });
        const { ok, message } = await lab.run();
        expect(ok, `${exercise}: ${message}`).to.equal(true);
      }
      for (const [code, line, kind] of PROGRAMS.queue[language].errors) {
        lab.value = code;
        expect((await lab.run()).message).to.contain(`line ${line}: ${kind}`);
        await lab.updateComplete;
        expect(find(lab, '.faulty').textContent).to.equal(code.split('\n')[line - 1]);
      }
    });
  });
}
