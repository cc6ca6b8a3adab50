import { writeFileSync } from 'node:fs';

const testsIn = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsIn)] : []);

/** A @web/test-runner reporter that writes the totals and each file's time, as Vitest's JSON report does. */
export function jsonReporter(path) {
  const timesOf = new Map();
  return {
    start({ sessions }) {
      sessions.on('session-status-updated', ({ id, status }) => {
        if (status === 'SCHEDULED') return;
        timesOf.set(id, { startTime: Date.now(), ...timesOf.get(id), endTime: Date.now() });
      });
    },
    onTestRunFinished({ sessions }) {
      const tests = sessions.flatMap(({ testResults }) => testsIn(testResults)).filter(({ skipped }) => !skipped);
      const numPassedTests = tests.filter(({ passed }) => passed).length;
      const testResults = sessions.map(({ id, testFile, browser }) => ({
        name: testFile,
        browser: browser.name,
        ...timesOf.get(id),
      }));
      writeFileSync(
        path,
        JSON.stringify({ numPassedTests, numFailedTests: tests.length - numPassedTests, testResults }),
      );
    },
  };
}
