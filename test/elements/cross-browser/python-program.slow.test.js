// A Python program in each browser: with JSPI or without, inside the sandbox, and within its caps.
import { executeServerCommand } from '@web/test-runner-commands';
import { expect } from 'chai';
import { openPage } from '../lesson-page.js';
import { probeOf } from '../sandbox-probe.js';

async function openProgram() {
  const { page, window } = await openPage('<console-program seed="7"></console-program>');
  const program = page.querySelector('console-program');
  const textOf = (selector) => program.shadowRoot.querySelector(selector)?.textContent.trim();
  const start = (source) => Object.assign(program, { files: { 'main.py': source } }).run();
  return {
    program,
    window,
    start,
    textOf,
    /** Gives what is said of it in the end. */
    async finish(source) {
      const { ok, message } = await start(source);
      expect(ok, message).to.equal(true);
      await program.step(Infinity);
      await program.updateComplete;
      return textOf('.standing p');
    },
    async type(value) {
      const field = Object.assign(program.shadowRoot.querySelector('textarea'), { value });
      field.dispatchEvent(new window.InputEvent('input'));
      await program.step(Infinity);
    },
    async until(isSo) {
      while (!isSo()) await new Promise((resolve) => setTimeout(resolve, 20));
    },
  };
}

describe('a Python program', function () {
  this.timeout(180_000);

  it('reads lines and sleeps, though it catches everything, and is stepped back through them', async () => {
    const { program, finish, type } = await openProgram();
    const source = `import random, time
queue, dice = [], []
while True:
    try:
        queue.append(input("? "))
        dice.append(random.randrange(6))
        time.sleep(0.001)
        with open("log.txt", "a") as log:
            log.write("x")
        size = len(open("log.txt").read())
    except:
        print("caught")`;
    expect(await finish(source)).to.contain('Waits for a line');
    for (const line of ['żółw\n', '7', '8\n']) await type(line);
    expect(program.toText().replace(/ +$/gm, '').trim()).to.equal('? żółw\n? 78\n?');
    expect([program.read('dice'), program.read('size')]).to.eql([[2, 1], 2]);
    await program.stepLine(-10);
    expect(program.read('queue')).to.eql(['żółw']);
  });

  it('has no origin, page, storage or network, and finds nothing of an earlier run', async () => {
    const { program, window, finish } = await openProgram();
    const address = await executeServerCommand('start-witness');
    for (const run of ['first', 'second']) {
      const probe = `print(js.eval(${JSON.stringify(probeOf(address, run))}))`;
      await finish(`import js, os\n${probe}\nprint(os.listdir())\nopen("left", "w")`);
      expect(program.toText().replace(/ +$/gm, '').trim()).to.equal(
        `null undefined undefined undefined denied denied denied ${run}\n['main.py']`,
      );
    }
    // The page itself can reach the server, so its silence means something.
    await window.fetch(`${address}/page`, { mode: 'no-cors' });
    expect(await executeServerCommand('stop-witness')).to.eql(['/page']);
  });

  it('is held to its caps, which no except can catch', async () => {
    const { finish } = await openProgram();
    const forEver = (line) => `while True:\n    try:\n        ${line}\n    except:\n        pass`;
    expect(await finish('x = bytes(300 * 2**20)')).to.match(/line 1.*MemoryError/s);
    expect(await finish(forEver('open("big", "a").write("x" * 2**20)'))).to.contain('more than 4 MB');
    expect(await finish(forEver('print("x" * 9999)'))).to.contain('computed or printed for 10 seconds');
    expect(await finish(forEver('x = 1'))).to.contain('computed or printed for 10 seconds');
  });

  it('says so when it calls itself without end, by any way', async () => {
    const { finish } = await openProgram();
    expect(await finish('def f(n):\n    return n and f(n - 1)\nf(900)\nf(-1)')).to.match(/line 2.*RecursionError/s);
    const source =
      'class A:\n    @property\n    def x(self):\n        return self.x\n    def __repr__(self):\n        return repr(self)\n';
    for (const last of ['A().x', 'repr(A())'])
      expect(await finish(source + last)).to.match(/RecursionError|stack overflowed/);
  });

  for (const [name, source] of Object.entries({
    'a loop that catches everything':
      'while True:\n    try:\n        while True: pass\n    except BaseException:\n        pass',
    'a loop that sleeps': 'import time\nwhile True:\n    time.sleep(0.05)',
    'a long sum inside Python itself': 'import time\ntime.sleep(0.05)\nsum(range(10**9))',
  })) {
    it(`is stopped by Stop in ${name}, and the next one runs`, async () => {
      const { program, start, finish, textOf, until } = await openProgram();
      const started = start(source);
      await until(() => textOf('.standing') && textOf('button.main') === 'Stop');
      program.shadowRoot.querySelector('button.main').click();
      await started;
      await until(() => textOf('button.main') === 'Run');
      expect(textOf('.title')).to.contain('Paused');
      expect(await finish('exit(5)')).to.contain('status 5');
    });
  }
});
