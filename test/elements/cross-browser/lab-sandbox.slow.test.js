import { executeServerCommand } from '@web/test-runner-commands';
import { expect } from 'chai';
import { openPage } from '../lesson-page.js';
import { probeOf } from '../sandbox-probe.js';
import { find } from '../support.js';

/** What each exercise calls first. */
const ENTRIES = {
  index: 'index',
  queue: 'Queue',
  'queue-full': 'Queue',
  shuffle: 'shuffle',
  deal: 'deal',
  tick: 'tick',
  pilot: 'choose',
};

/** Programs that run some JavaScript in the exercise's first call, and then hang or fail. */
const PROGRAMS = {
  javascript: {
    probing: (name, probe) => `function ${name}() { console.log(eval(${JSON.stringify(probe)})); throw 0; }`,
    endless: (name) => `function ${name}() { for (;;); }`,
  },
  python: {
    probing: (name, probe) => `import js\ndef ${name}(*_):\n    print(js.eval(${JSON.stringify(probe)}))\n    1 / 0`,
    endless: (name) => `def ${name}(*_):\n    while True: pass`,
  },
};

for (const [language, { probing, endless }] of Object.entries(PROGRAMS)) {
  describe(`a pupil’s ${language}`, function () {
    this.timeout(120_000);
    const openLab = () => openPage(`<snake-lab code-language="${language}"></snake-lab>`);
    const run = (lab, exercise, value) => Object.assign(lab, { exercise }, { value }).run();

    it('has no origin, page, storage or network in any exercise, and finds nothing of an earlier run', async () => {
      const { lab, window } = await openLab();
      const address = await executeServerCommand('start-witness');
      for (const [exercise, name] of Object.entries(ENTRIES)) {
        const { message } = await run(lab, exercise, probing(name, probeOf(address, exercise)));
        await lab.updateComplete;
        expect(find(lab, '.printout')?.textContent, `${exercise}: ${message}`).to.equal(
          `null undefined undefined undefined denied denied denied ${exercise}\n`,
        );
      }
      // The page itself can reach the server, so its silence means something.
      await window.fetch(`${address}/page`, { mode: 'no-cors' });
      expect(await executeServerCommand('stop-witness')).to.eql(['/page']);
    });

    it('is stopped when it never returns, and the next run starts afresh', async () => {
      const { lab } = await openLab();
      for (const [exercise, name] of Object.entries(ENTRIES).slice(0, 2)) {
        const { message } = await run(lab, exercise, endless(name));
        expect(message, exercise).to.match(RegExp(`took too long, and was stopped at ${name}\\(`));
      }
    });
  });
}

describe('a pupil’s C++', function () {
  this.timeout(240_000);

  it('can call nothing of the browser’s, keeps nothing between runs, and is stopped when it never returns', async () => {
    const { lab } = await openPage('<snake-lab code-language="cpp" exercise="index"></snake-lab>');
    const run = async (top, body) => {
      lab.value = `${top}\nint index(int x, int y, int cols) { ${body} }`;
      return (await lab.run()).message;
    };
    const fetch = 'extern "C" __attribute__((import_module("env"), import_name("fetch"))) int fetch();';
    expect(await run(fetch, 'return fetch();')).to.contain('can load no other file or package');
    expect(await run('', 'return fopen("/etc/passwd", "r") ? 0 : 1 / x;')).to.contain('division by zero');
    for (let time = 0; time < 2; time++) {
      expect(await run('int calls, none[1];', 'return none[++calls];')).to.contain('index out of range: 1,');
    }
    expect(await run('', 'for (;;) new int[99999];')).to.contain('out of memory');
    expect(await run('', 'for (;;);')).to.contain('took too long, and was stopped at index(');
  });
});
