// Runs in Python's worker: answers the questions about a console program.
import type { PyodideAPI } from 'pyodide';
import { programServer } from '../../console/serve.js';
import type { PagePort } from '../../sandbox/serve.js';
import { HOME, ProgramDisk } from './disk.js';
import { PythonMachine } from './machine.js';
import type { CheckReply, CheckRequest, ProgramAnswer, ProgramRequest, PythonConfig } from './protocol.js';

function check(pyodide: PyodideAPI, { sources, used }: CheckRequest): CheckReply {
  const files = sources.flatMap(([file, text], number) =>
    used.includes(file) ? [[number, file, HOME + file, text]] : [],
  );
  return JSON.parse(pyodide.pyimport('stepper.session').check(JSON.stringify(files))) as CheckReply;
}

export function pythonProgramServer(
  pyodide: PyodideAPI,
  port: PagePort<ProgramAnswer>,
): (question: ProgramRequest) => void {
  const disk = new ProgramDisk(pyodide.FS);
  const play = programServer<PythonConfig>(
    port,
    async (config) => async () => new PythonMachine(pyodide, disk, config),
  );
  return (question) => {
    if (!('used' in question)) return play(question);
    try {
      port.reply(check(pyodide, question));
    } catch (error) {
      port.reply({ error: String(error) });
    }
  };
}
