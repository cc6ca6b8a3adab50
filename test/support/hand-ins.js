// Makes hand-ins as a pupil's browser would. The tests give it the source's modules, and the benchmark the build's.

export function handInMaker({ formatCode, markingOf, recipeAt, quizConfigOf, taskFrom }) {
  /** `marks` has a 0 for each question that gets its likeliest wrong answer. */
  function lessonWith(name, marks, { seed = 7, ask = ['pk', 'kk', 'slot', 'size'], count = marks.length, code } = {}) {
    const config = quizConfigOf({ ask, questions: count }, false);
    const answers = [...marks].map((mark, place) => {
      const recipe = recipeAt(config, seed, place);
      const task = taskFrom(recipe);
      const [wrong = 99] = task.mistakes.find(([each]) => each !== undefined && each !== task.answer) ?? [];
      const given = [String(mark === '1' ? task.answer : wrong)];
      return { ...recipe, given, ...markingOf(task, given), offset: place };
    });
    const lesson = {
      name,
      title: `About ${name.replace(/^\d+-/, '')}`,
      outline: [{ name: 'exit', kind: 'quiz', worths: Array(count).fill(1), isSeeded: false }],
      entries: new Map([['exit', { marks, seed, answers }]]),
      drafts: new Map(),
    };
    if (code) {
      const version = { language: 'python', code, at: 1 };
      lesson.outline.push({ name: 'lab', kind: 'lab', worths: [1] });
      lesson.entries.set('lab', { marks: '1' });
      lesson.drafts.set('lab', { versions: [version], passed: version });
    }
    return lesson;
  }

  /** A trace table of +X +Y - on a new queue. The rear is wrong in its second row, and so is the item in its third. */
  function tracedLesson(more) {
    const recipe = recipeAt(quizConfigOf({ ask: ['trace'], ops: ['X', 'Y', null] }, false), 1, 0);
    const given = ['0', '1', '1', '0', '5', '2', 'y', '1', '2', '1'];
    const answer = { ...recipe, given, ...markingOf(taskFrom(recipe), given), offset: 0, ...more };
    return {
      name: '4-trace',
      title: 'About tracing',
      outline: [{ name: 'exit', kind: 'quiz', worths: [given.length], isSeeded: true }],
      entries: new Map([['exit', { marks: answer.marks, seed: 1, answers: [answer] }]]),
      drafts: new Map(),
    };
  }

  const codeOf = (name, lessons, token = `token of ${name}`) => formatCode({ name, token, lessons });
  return { lessonWith, tracedLesson, codeOf };
}
