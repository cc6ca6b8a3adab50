export const pages = {
  name: '简体中文',

  'header.skip': '跳到正文',
  'header.site': '网站导航',
  'header.lessons': '课程',
  'header.language': '语言：',

  'footer.translations': '波兰语、俄语和中文译文由模型撰写，未经母语者校对。',
  'footer.licences': '许可证',

  'textbook.title': '你的教材：',
  'textbook.pk-kk.name': 'pk 和 kk',
  'textbook.pk-kk.means': 'kk 指向下一个空槽位，队列总是留一个空槽位不用。',
  'textbook.spare.name': 'front 和 rear，留一个空槽位',
  'textbook.spare.means': 'rear 指向下一个空槽位。',
  'textbook.count.name': 'front 和 rear，记录元素个数',
  'textbook.count.means': 'rear 指向最后一个元素，每个槽位都能用。',

  // The last three are also the headings that begin those pages in a lesson's file.
  'pages.lesson': '课文',
  'pages.notes': '教学建议',
  'pages.worksheet': '学习单',
  'pages.key': '参考答案',

  'lesson.number': '第 {n} 课',
  'lesson.next': '下一课',
  'lesson.present': '演示',
  'lesson.noPython': '此课程包不含 Python，下面的 Python 程序无法在这里运行。请到课程网站上打开本课。',
  'lesson.noCompiler':
    '此课程包不含 C++ 编译器，下面的程序无法在这里运行。请把它们复制到你在 Windows 上的编译器中，或到课程网站上打开本课。',

  'present.back': '上一步',
  'present.on': '下一步',
  'present.leave': '结束演示',

  'sheet.name': '姓名：',
  'sheet.textbook': '教材：',
  'sheet.version': '版本',
  'sheet.print': '打印',
  'sheet.versions': '不同版本的题目数字不同，请对照同一版本的参考答案。',

  'pen.text': '文字',
  'pen.foreground': '前景色',
  'pen.background': '背景色',
  'pen.write': '输出',

  'home.headline': '蛇在动，数组不动。',
  'home.pitch': '走进游戏内部，学习队列、网格和洗牌，再亲手把它写出来。',
  'home.start': '开始学习第 {n} 课',
  'home.lessons': '每课约 45 分钟，课末有一个测验，还要自己写一段代码。你的作业保存在此浏览器中。',
  'home.more': '课程之外',

  'teachers.title': '教师专区',
  'teachers.summary': '教学建议、学习单、供学习平台使用的课程包，以及班级成绩。',
  'teachers.lead': '这里的所有内容都采用页面顶部所选的语言和教材，从地址栏复制的链接也是如此。',
  'teachers.materials': '各课资料',
  'teachers.scorm': 'SCORM 课程包',
  'teachers.scormWithPython': '含 Python 的 SCORM 课程包（7 MB）',
  'teachers.advice.projector.title': '投影授课',
  'teachers.advice.projector.text':
    '按“演示”，课文就会逐个场景显示。用翻页笔或 PageDown 键，可以依次触发图中的按钮、揭晓答案，再进入下一个场景。PageUp 键后退，Esc 键结束。',
  'teachers.advice.wifi.title': '网络不好时',
  'teachers.advice.wifi.text':
    '把网站文件夹复制到每台电脑上，打开 index.html 即可。只有 Python（6 MB）和 C++（27 MB）需要网站服务器，而且各只需下载一次。',
  'teachers.advice.lms.title': '在学习平台上',
  'teachers.advice.lms.text':
    '每个课程包是一课，采用 SCORM 1.2 格式，不含参考答案。大小不到 1 MB，其中的实验使用 JavaScript。含 Python 的课程包可能需要调高上传大小上限。学生在页面顶部选择教材。',
  'teachers.advice.trust.title': '使用须知',
  'teachers.advice.trust.text':
    '课程面向 14 至 20 岁的学生，尚未在课堂上试教，各环节的时间只是估计。任何人找到本页都能打开参考答案；得分适合用于平时练习，不宜用于考试。',

  'builder.title': '生成器',
  'builder.summary': '制作游戏、队列或题目，再复制链接或嵌入代码。',

  'activity.title': '队列',

  'class.title': '你的班级',
  'class.summary': '拖入学生提交的作业，查看他们的得分和误区。',
  'class.lead':
    '每课结束时，学生会得到一个文件或一段作业码，用来提交作业。作业只在当前标签页中读取，不会发送到任何地方。',

  'glossary.title': '术语表',
  'glossary.summary': '课文和图中所用的术语，五种语言对照。',

  'program.title': '运行你的程序',
  'program.summary': '在任何电脑上运行 Python、C 或 C++ 程序，逐行执行，观察它的队列、栈或链表。',
  'program.lead':
    '按“运行”，再逐行执行这个程序，它的队列、栈或链表会被画出来。也可以粘贴你写的 Python、C 或 C++ 程序。首次运行时会下载 Python（6 MB）或编译器（27 MB）；你的代码不会发送到任何地方。',
  'program.examples': '示例',
  'program.ring': '循环队列',
  'program.nodes': '链式队列',
  'program.table': '数组中的链表',
  'program.maze': '迷宫搜索',
  'program.stack': '栈',
  'program.snake': '贪吃蛇',
  'program.share': '复制指向这一行的链接',
  'program.copied': '已复制。链接包含程序、目前的输入和当前这一行。',
  'program.copyByHand': '链接已选中：请按 Ctrl+C 复制。',
  'program.tooLong': '这个程序太长，放不进链接。请改为下载它的文件。',
  'program.damaged': '无法读取这个链接中的程序。链接可能被截断了，请重新索取。',
  'program.later': '这个链接由本网站的更新版本生成，无法在这里打开。',

  'classics.title': '四个经典程序',
  'classics.summary': '四位老师，四条蛇。放在一起玩一玩，看看各自选了什么做法。',
  'classics.lead':
    '这些程序最初都是作为教学材料发表的，它们对同样的三个问题给出了各自的回答。点击一个屏幕，用方向键转向，也可以用箭头按钮。',
  'classics.topics.snake': '蛇存放在哪里？',
  'classics.topics.hit': '怎样发现碰撞？',
  'classics.topics.food': '怎样放置食物？',
  'classics.credit':
    '这些都是仿作，代码和文字由我们自己编写。数字版仿照的是 Jerzy Wałaszek 为塔尔努夫第一中学（I LO）计算机兴趣小组编写的教程，pk 和 kk 这两个名称也出自那里。',
  'classics.digits.title': '数字版',
  'classics.digits.story': '一份波兰语教程，使用 Dev-C++。食物是一个数字，是几，蛇就变长几节。',
  'classics.digits.snake': '存放在有 4000 个槽位的循环队列中。',
  'classics.digits.hit': '从屏幕上读回字符。',
  'classics.digits.food': '随机尝试，直到选中空格子。',
  'classics.arcade.title': '街机版',
  'classics.arcade.story': '一份繁体中文教程，使用 Visual C++。每个格子占两列，看起来是正方形。',
  'classics.arcade.snake': '存放在库提供的双端队列中。',
  'classics.arcade.hit': '把蛇头与每一节比较。',
  'classics.arcade.food': '随机尝试，直到选中空格子。',
  'classics.turbo.title': 'Turbo C 版',
  'classics.turbo.story': '一篇简体中文文章，使用 Turbo C。一次出现十个食物。',
  'classics.turbo.snake': '存放在有 200 个槽位的循环队列中，并记录元素个数。',
  'classics.turbo.hit': '在地图中查这个格子。',
  'classics.turbo.food': '把空格子做成牌堆，从中发牌。',
  'classics.worm.title': '蠕虫版',
  'classics.worm.story': '一道俄语上机实验题。撞一次就会变短，长到 45 节获胜。',
  'classics.worm.snake': '存放在数组中，每走一步都要移位。',
  'classics.worm.hit': '把蛇头与每一节比较。',
  'classics.worm.food': '随机尝试，直到选中空格子。',
};
