// A lesson is known by an address, such as /course/3-circular-queue or /view.php?id=2. Its folder is its course.

/** Keys of a query that lead to the same lesson: its language, and where the link was clicked. */
const INCIDENTAL = /^(lang|fbclid|gclid|utm_\w+)(=|$)/;

/** Moodle puts a number in the address of an activity's files, and raises it whenever they are replaced. */
const MOODLE_REVISION = /(\/mod_[a-z]+\/content)\/\d+(?=\/|$)/;

/** One spelling for the ways that hosts write a page's address. The query counts: many sites have only one path. */
export function lessonAt(address: string): string {
  const [path = '', ...query] = address.split('?');
  const pairs = query.join('?').split('&');
  const kept = pairs.filter((pair) => pair && !INCIDENTAL.test(pair)).join('&');
  return path.replace(MOODLE_REVISION, '$1').replace(/(\/index\.html|\.html|\/)$/, '') + (kept && `?${kept}`);
}

/** The lesson that a link on this page leads to. */
export function lessonLinked(href: string): string {
  const { pathname, search } = Object.assign(document.createElement('a'), { href });
  return lessonAt(pathname + search);
}

export const ownLesson = (): string => lessonAt(location.pathname + location.search);

/** A translation names the page whose work it shares, and a package the lesson that it holds. */
export const namedLesson = (): string | undefined =>
  document.querySelector<HTMLElement>('[data-snake-lesson]')?.dataset.snakeLesson;

export function pageLesson(): string {
  const named = namedLesson();
  return named ? lessonLinked(named) : ownLesson();
}

export const pathOf = (lesson: string): string => lesson.replace(/\?.*/s, '');

export const courseOf = (lesson: string): string => pathOf(lesson).replace(/[^/]*$/, '');

/** What a hand-in calls a lesson. It is the same on any computer, and tells nothing of the pupil's folders. */
export const nameInCourse = (lesson: string): string => lesson.slice(courseOf(lesson).length);
