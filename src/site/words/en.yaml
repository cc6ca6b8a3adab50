# The words of the site's own pages. The builder and the class page have catalogues, in ../i18n/.
name: English

header:
  skip: Skip to the content
  site: Site
  lessons: Lessons
  language: 'Language:'

footer:
  translations: The Polish, Russian and Chinese translations are model-written, and no native speaker has checked them.
  licences: Licences

textbook:
  title: 'Your textbook:'
  pk-kk:
    name: pk and kk
    means: kk marks the next free slot, and one slot stays spare.
  spare:
    name: front and rear, with a spare slot
    means: rear marks the next free slot.
  count:
    name: front and rear, with a count
    means: rear marks the last item, and every slot can be used.

# The last three are also the headings that begin those pages in a lesson's file.
pages:
  lesson: Lesson
  notes: Teacher’s notes
  worksheet: Worksheet
  key: Key

lesson:
  number: Lesson {n}
  next: Next lesson
  present: Present
  noCompiler: This package holds no C++ compiler, so the programs below cannot run here. Copy them into your own compiler on Windows, or open this lesson on the course’s site.

present:
  back: Back
  on: Next
  leave: Stop presenting

sheet:
  name: 'Name:'
  textbook: 'Textbook:'
  version: Version
  print: Print
  versions: Each version has other numbers. The key with the same version answers it.

pen:
  text: Text
  foreground: Foreground
  background: Background
  write: Write

home:
  headline: The snake moves. Its array doesn’t.
  pitch: Learn queues, grids and shuffles from inside a game, then write it yourself.
  start: Start lesson {n}
  lessons: Each takes about 45 minutes, and ends with a quiz and some code of your own. Your work stays in this browser.
  more: Beyond the lessons

teachers:
  title: For teachers
  summary: Notes, worksheets, packages for an LMS, and your class’s marks.
  lead: Everything here follows the language and the textbook chosen at the top of the page, and so does any link that you copy from the address bar.
  materials: For each lesson
  scorm: SCORM package
  advice:
    - title: On a projector
      text: Present shows a lesson one scene at a time. A clicker, or Page Down, presses the figure’s buttons, reveals the answer and then moves on. Page Up goes back, and Escape stops.
    - title: With bad Wi-Fi
      text: Copy the site’s folder to each computer and open index.html. Only Python (6 MB) and C++ (27 MB) need a web server, and each is fetched once.
    - title: In an LMS
      text: Each package is one lesson in SCORM 1.2, with no key in it. Its lab is in JavaScript; the English package of lesson 7 has Python too. Pupils choose the textbook at the top of its page.
    - title: What to trust
      text: The lessons are for ages 14 to 20. They have not been tried in a classroom, so the timings are estimates. Anyone who finds this page can open the keys, and the scores suit practice, not exams.

builder:
  title: Builder
  summary: Make a game, a queue or a question, then copy a link or the embed code.

activity:
  title: Queue

class:
  title: Your class
  summary: Drop in what your pupils hand in, and see their marks and misconceptions.
  lead: Each lesson ends with a file or a code for the pupil to hand in. They are read here, in this tab, and nothing is sent anywhere.

glossary:
  title: Glossary
  summary: The terms that the lessons and the figures use, in all five languages.

cpp:
  title: Run your C++
  summary: Compile a console snake in C or C++, on any computer, and watch its queue as it plays.
  lead: Press Run, and watch this snake’s own queue. Or paste a console program of yours. The first run fetches the compiler (27 MB); your code is sent nowhere.

classics:
  title: Four classic programs
  summary: Four teachers, four snakes. Play them side by side, and see what each chose.
  lead: Each of these was published as a lesson, and each answers the same three questions in its own way. Click a screen and steer with the arrow keys, or on a touch screen use the arrow buttons.
  topics:
    snake: Where is the snake kept?
    hit: How is a crash noticed?
    food: How is food placed?
  programs:
    digits:
      title: Digits
      story: A Polish lesson for Dev-C++. The food is a digit, and the snake grows by that much. Its Length leaves out the head.
      snake: In a circular queue of 4000 slots.
      hit: It reads the character back from the screen.
      food: By guessing until a cell is free.
    arcade:
      title: Arcade
      story: A lesson in Traditional Chinese for Visual C++. Each cell is two columns wide, to look square.
      snake: In a library’s deque.
      hit: It compares the head with every segment.
      food: By guessing until a cell is free.
    turbo:
      title: Turbo
      story: An article in Simplified Chinese for Turbo C. Ten pieces of food come at once.
      snake: In a circular queue of 200 slots, with a count.
      hit: It looks the cell up in a map.
      food: By dealing from a deck of the free cells.
    worm:
      title: Worm
      story: A Russian laboratory exercise. A crash costs length, and 45 segments win.
      snake: In an array that shifts on every move.
      hit: It compares the head with every segment.
      food: By guessing until a cell is free.
  credit: These are re-creations, with our own code and texts. Digits follows Jerzy Wałaszek’s lesson for the computer club of I LO in Tarnów, which also gave us the names pk and kk.
