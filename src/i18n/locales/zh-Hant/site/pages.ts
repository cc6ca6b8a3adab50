export const pages = {
  name: '繁體中文',

  'header.skip': '跳到主要內容',
  'header.site': '網站導覽',
  'header.lessons': '課程',
  'header.language': '語言：',

  'footer.translations': '波蘭文、俄文和中文的譯文由 AI 模型撰寫，未經母語人士校閱。',
  'footer.licences': '授權條款',

  'textbook.title': '你的課本：',
  'textbook.pk-kk.name': 'pk 和 kk',
  'textbook.pk-kk.means': 'kk 指向下一個空槽位，而且總是留一個空槽位不用。',
  'textbook.spare.name': 'front 和 rear，留一個空槽位',
  'textbook.spare.means': 'rear 指向下一個空槽位。',
  'textbook.count.name': 'front 和 rear，記錄元素個數',
  'textbook.count.means': 'rear 指向最後一個元素，每個槽位都能用。',

  // The last three are also the headings that begin those pages in a lesson's file.
  'pages.lesson': '課文',
  'pages.notes': '教學指引',
  'pages.worksheet': '學習單',
  'pages.key': '解答',

  'lesson.number': '第 {n} 課',
  'lesson.next': '下一課',
  'lesson.present': '簡報模式',
  'lesson.noPython': '這個教材包不含 Python，所以下面的 Python 程式無法在這裡執行。請到課程網站開啟本課。',
  'lesson.noCompiler':
    '這個教材包不含 C++ 編譯器，所以下面的程式無法在這裡執行。請把程式複製到你自己在 Windows 上的編譯器，或到課程網站開啟本課。',

  'present.back': '上一步',
  'present.on': '下一步',
  'present.leave': '結束簡報',

  'sheet.name': '姓名：',
  'sheet.textbook': '課本：',
  'sheet.version': '版本',
  'sheet.print': '列印',
  'sheet.versions': '每個版本的數字都不同，請搭配同一版本的解答。',

  'pen.text': '文字',
  'pen.foreground': '前景色',
  'pen.background': '背景色',
  'pen.write': '印出',

  'home.headline': '蛇在動，陣列不動。',
  'home.pitch': '走進遊戲的內部，學會佇列、網格和洗牌，再親手把遊戲寫出來。',
  'home.start': '開始第 {n} 課',
  'home.lessons': '每課約 45 分鐘，最後有測驗，還要自己動手寫程式。你的作業會留在這個瀏覽器裡。',
  'home.more': '課程之外',

  'teachers.title': '教師專區',
  'teachers.summary': '教學指引、學習單、學習平台用的教材包，以及全班的成績。',
  'teachers.lead': '這裡的所有內容都會依照頁面頂端所選的語言和課本，從網址列複製的連結也一樣。',
  'teachers.materials': '各課教材',
  'teachers.scorm': 'SCORM 教材包',
  'teachers.scormWithPython': '含 Python 的 SCORM 教材包（7 MB）',
  'teachers.advice.projector.title': '使用投影機',
  'teachers.advice.projector.text':
    '「簡報模式」一次顯示一個場景。按簡報筆或 PgDn 鍵，就會依序按下圖中的按鈕、揭曉答案，再進入下一個場景。PgUp 鍵可以倒退，Esc 鍵則結束簡報。',
  'teachers.advice.wifi.title': 'Wi-Fi 不穩時',
  'teachers.advice.wifi.text':
    '把網站的資料夾複製到每台電腦，再開啟 index.html。只有 Python（6 MB）和 C++（27 MB）需要網站伺服器，而且各只要下載一次。',
  'teachers.advice.lms.title': '放上學習平台（LMS）',
  'teachers.advice.lms.text':
    '每個教材包是一課，採 SCORM 1.2 格式，不含解答。大小不到 1 MB，實作使用 JavaScript。含 Python 的教材包可能需要調高上傳大小上限。學生可以在頁面頂端選擇課本。',
  'teachers.advice.trust.title': '使用前請留意',
  'teachers.advice.trust.text':
    '課程適合 14 到 20 歲的學生，但還沒有在課堂上試教過，所以時間分配只是估計。任何人只要找到本頁就能開啟解答；分數適合練習時參考，不適合用於考試。',

  'builder.title': '產生器',
  'builder.summary': '製作遊戲、佇列或題目，再複製連結或嵌入程式碼。',

  'activity.title': '佇列',

  'class.title': '你的班級',
  'class.summary': '把學生繳交的作業拖曳進來，就能看到他們的得分和迷思概念。',
  'class.lead':
    '每一課結束時，學生會得到一個檔案或一段作業碼，用來繳交。這些作業只在這個分頁裡讀取，不會傳送到任何地方。',

  'glossary.title': '詞彙表',
  'glossary.summary': '課文和圖中所用的術語，五種語言對照。',

  'program.title': '執行你的程式',
  'program.summary': '在任何電腦上執行 Python、C 或 C++ 程式，逐行執行，觀察它的佇列、堆疊或鏈結串列。',
  'program.lead':
    '按「執行」，再逐行執行這個程式，它的佇列、堆疊或鏈結串列會被畫出來。也可以貼上你寫的 Python、C 或 C++ 程式。第一次執行會下載 Python（6 MB）或編譯器（27 MB），你的程式碼不會傳送到任何地方。',
  'program.examples': '範例',
  'program.ring': '環狀佇列',
  'program.nodes': '鏈結佇列',
  'program.table': '陣列中的串列',
  'program.maze': '迷宮搜尋',
  'program.stack': '堆疊',
  'program.snake': '貪食蛇',
  'program.share': '複製指向這一行的連結',
  'program.copied': '已複製。連結包含程式、目前的輸入和顯示中的這一行。',
  'program.copyByHand': '連結已選取：請按 Ctrl+C 複製。',
  'program.tooLong': '這個程式太長，放不進連結。請改為下載它的檔案。',
  'program.damaged': '無法讀取這個連結中的程式。連結可能被截斷了，請重新索取。',
  'program.later': '這個連結由本網站較新的版本產生，無法在這裡開啟。',

  'classics.title': '四個經典程式',
  'classics.summary': '四位老師，四條蛇。並排玩玩看，比較各自的做法。',
  'classics.lead':
    '這些程式當初都是以教材的形式發表，各用自己的方式回答同樣的三個問題。點一下畫面，再用方向鍵轉向，也可以使用箭頭按鈕。',
  'classics.topics.snake': '蛇存放在哪裡？',
  'classics.topics.hit': '怎麼知道撞到了？',
  'classics.topics.food': '怎麼放置食物？',
  'classics.credit':
    '這些都是重製版，程式碼和文字是我們自己寫的。數字版參考 Jerzy Wałaszek 為塔爾努夫第一高中（I LO）電腦社編寫的教材，pk 和 kk 這兩個名稱也出自那裡。',
  'classics.digits.title': '數字版',
  'classics.digits.story': '波蘭的 Dev-C++ 教材。食物是一個數字，數字是多少，蛇就變長多少。',
  'classics.digits.snake': '在有 4000 個槽位的環狀佇列裡。',
  'classics.digits.hit': '從螢幕讀回字元。',
  'classics.digits.food': '一直猜，直到猜中空格子。',
  'classics.arcade.title': '街機版',
  'classics.arcade.story': '繁體中文的 Visual C++ 教材。每個格子占兩欄，看起來才是正方形。',
  'classics.arcade.snake': '在函式庫的雙端佇列裡。',
  'classics.arcade.hit': '拿蛇頭和每一節比較。',
  'classics.arcade.food': '一直猜，直到猜中空格子。',
  'classics.turbo.title': 'Turbo C 版',
  'classics.turbo.story': '簡體中文的 Turbo C 文章。一次出現十個食物。',
  'classics.turbo.snake': '在有 200 個槽位的環狀佇列裡，並記錄元素個數。',
  'classics.turbo.hit': '在地圖裡查那個格子。',
  'classics.turbo.food': '把空格子做成牌堆，從中發牌。',
  'classics.worm.title': '蠕蟲版',
  'classics.worm.story': '俄羅斯的上機練習。撞到東西會變短，長到 45 節就獲勝。',
  'classics.worm.snake': '在每走一步都要移位的陣列裡。',
  'classics.worm.hit': '拿蛇頭和每一節比較。',
  'classics.worm.food': '一直猜，直到猜中空格子。',
};
