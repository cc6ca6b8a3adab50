export const pages = {
  name: 'English',

  'header.skip': 'Skip to the content',
  'header.site': 'Site',
  'header.lessons': 'Lessons',
  'header.language': 'Language:',

  'footer.translations':
    'The Polish, Russian and Chinese translations are model-written, and no native speaker has checked them.',
  'footer.licences': 'Licences',

  'textbook.title': 'Your textbook:',
  'textbook.pk-kk.name': 'pk and kk',
  'textbook.pk-kk.means': 'kk marks the next free slot, and one slot stays spare.',
  'textbook.spare.name': 'front and rear, with a spare slot',
  'textbook.spare.means': 'rear marks the next free slot.',
  'textbook.count.name': 'front and rear, with a count',
  'textbook.count.means': 'rear marks the last item, and every slot can be used.',

  // The last three are also the headings that begin those pages in a lesson's file.
  'pages.lesson': 'Lesson',
  'pages.notes': 'Teacher’s notes',
  'pages.worksheet': 'Worksheet',
  'pages.key': 'Key',

  'lesson.number': 'Lesson {n}',
  'lesson.next': 'Next lesson',
  'lesson.present': 'Present',
  'lesson.noPython':
    'This package holds no Python, so the Python programs below cannot run here. Open this lesson on the course’s site.',
  'lesson.noCompiler':
    'This package holds no C++ compiler, so the programs below cannot run here. Copy them into your own compiler on Windows, or open this lesson on the course’s site.',

  'present.back': 'Back',
  'present.on': 'Next',
  'present.leave': 'Stop presenting',

  'sheet.name': 'Name:',
  'sheet.textbook': 'Textbook:',
  'sheet.version': 'Version',
  'sheet.print': 'Print',
  'sheet.versions': 'Each version has other numbers. The key with the same version answers it.',

  'pen.text': 'Text',
  'pen.foreground': 'Foreground',
  'pen.background': 'Background',
  'pen.write': 'Write',

  'home.headline': 'The snake moves. Its array doesn’t.',
  'home.pitch': 'Learn queues, grids and shuffles from inside a game, then write it yourself.',
  'home.start': 'Start lesson {n}',
  'home.lessons':
    'Each takes about 45 minutes, and ends with a quiz and some code of your own. Your work stays in this browser.',
  'home.more': 'Beyond the lessons',

  'teachers.title': 'For teachers',
  'teachers.summary': 'Notes, worksheets, packages for an LMS, and your class’s marks.',
  'teachers.lead':
    'Everything here follows the language and the textbook chosen at the top of the page, and so does any link that you copy from the address bar.',
  'teachers.materials': 'For each lesson',
  'teachers.scorm': 'SCORM package',
  'teachers.scormWithPython': 'SCORM package with Python (7 MB)',
  'teachers.advice.projector.title': 'On a projector',
  'teachers.advice.projector.text':
    'Present shows a lesson one scene at a time. A clicker, or Page Down, presses the figure’s buttons, reveals the answer and then moves on. Page Up goes back, and Escape stops.',
  'teachers.advice.wifi.title': 'With bad Wi-Fi',
  'teachers.advice.wifi.text':
    'Copy the site’s folder to each computer and open index.html. Only Python (6 MB) and C++ (27 MB) need a web server, and each is fetched once.',
  'teachers.advice.lms.title': 'In an LMS',
  'teachers.advice.lms.text':
    'Each package is one lesson in SCORM 1.2, with no key in it. It is under 1 MB, and its lab is in JavaScript. One with Python may need a higher upload limit. Pupils choose the textbook at the top of its page.',
  'teachers.advice.trust.title': 'What to trust',
  'teachers.advice.trust.text':
    'The lessons are for ages 14 to 20. They have not been tried in a classroom, so the timings are estimates. Anyone who finds this page can open the keys, and the scores suit practice, not exams.',

  'builder.title': 'Builder',
  'builder.summary': 'Make a game, a queue or a question, then copy a link or the embed code.',

  'activity.title': 'Queue',

  'class.title': 'Your class',
  'class.summary': 'Drop in what your pupils hand in, and see their marks and misconceptions.',
  'class.lead':
    'Each lesson ends with a file or a code for the pupil to hand in. They are read here, in this tab, and nothing is sent anywhere.',

  'glossary.title': 'Glossary',
  'glossary.summary': 'The terms that the lessons and the figures use, in all five languages.',

  'program.title': 'Run your program',
  'program.summary':
    'Run a program in Python, C or C++ on any computer, step through it, and watch its queue, stack or list.',
  'program.lead':
    'Press Run, and step through this program: its queue, stack or list is drawn. Or paste a program of yours in Python, C or C++. The first run fetches Python (6 MB) or the compiler (27 MB); your code is sent nowhere.',
  'program.examples': 'Examples',
  'program.ring': 'Circular queue',
  'program.nodes': 'Linked queue',
  'program.table': 'List in an array',
  'program.maze': 'Maze search',
  'program.stack': 'Stack',
  'program.snake': 'Snake',
  'program.share': 'Copy a link to this line',
  'program.copied': 'Copied. The link holds the program, its input so far, and the line on show.',
  'program.copyByHand': 'The link is selected: copy it with Ctrl+C.',
  'program.tooLong': 'This program is too long for a link. Download its files instead.',
  'program.damaged': 'The program in this link cannot be read. The link may have been cut short: ask for it again.',
  'program.later': 'This link was made by a later version of this site, and cannot be opened here.',

  'classics.title': 'Four classic programs',
  'classics.summary': 'Four teachers, four snakes. Play them side by side, and see what each chose.',
  'classics.lead':
    'Each of these was published as a lesson, and each answers the same three questions in its own way. Click a screen and steer with the arrow keys, or on a touch screen use the arrow buttons.',
  'classics.topics.snake': 'Where is the snake kept?',
  'classics.topics.hit': 'How is a crash noticed?',
  'classics.topics.food': 'How is food placed?',
  'classics.credit':
    'These are re-creations, with our own code and texts. Digits follows Jerzy Wałaszek’s lesson for the computer club of I LO in Tarnów, which also gave us the names pk and kk.',
  'classics.digits.title': 'Digits',
  'classics.digits.story':
    'A Polish lesson for Dev-C++. The food is a digit, and the snake grows by that much. Its Length leaves out the head.',
  'classics.digits.snake': 'In a circular queue of 4000 slots.',
  'classics.digits.hit': 'It reads the character back from the screen.',
  'classics.digits.food': 'By guessing until a cell is free.',
  'classics.arcade.title': 'Arcade',
  'classics.arcade.story':
    'A lesson in Traditional Chinese for Visual C++. Each cell is two columns wide, to look square.',
  'classics.arcade.snake': 'In a library’s deque.',
  'classics.arcade.hit': 'It compares the head with every segment.',
  'classics.arcade.food': 'By guessing until a cell is free.',
  'classics.turbo.title': 'Turbo',
  'classics.turbo.story': 'An article in Simplified Chinese for Turbo C. Ten pieces of food come at once.',
  'classics.turbo.snake': 'In a circular queue of 200 slots, with a count.',
  'classics.turbo.hit': 'It looks the cell up in a map.',
  'classics.turbo.food': 'By dealing from a deck of the free cells.',
  'classics.worm.title': 'Worm',
  'classics.worm.story': 'A Russian laboratory exercise. A crash costs length, and 45 segments win.',
  'classics.worm.snake': 'In an array that shifts on every move.',
  'classics.worm.hit': 'It compares the head with every segment.',
  'classics.worm.food': 'By guessing until a cell is free.',
};
