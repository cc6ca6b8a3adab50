export const running = {
  editorKeys: 'Tab 離開編輯器，Ctrl+] 和 Ctrl+[ 調整縮排，Ctrl+Enter 執行（Mac 上用 ⌘）。',
  runCode: '執行',
  stopRun: '停止',
  resetCode: '重新開始',
  restoreCode: '還原我的程式碼',
  olderCode: '更早的程式碼',
  oldestCode: '最早的',

  runStopped: '執行已停止。',
  runSilent:
    '{n} 秒沒有回應，執行已停止，所以沒有評判結果。可能是程式碼裡有無窮迴圈，也可能是電腦太忙。你可以再執行一次。',
  runRefused: '這裡無法執行程式碼：此頁面的內容安全政策（CSP）或瀏覽器不允許啟動沙箱。你的程式碼仍然保留。',
  fromFile: '從磁碟（file://）開啟的頁面無法載入 {name}。請從網站伺服器開啟。',
  missing: '無法從 {address} 取得 {name}。請檢查網路後再執行。',
  stalled: '已有 {n} 秒沒有收到來自 {address} 的資料。請檢查網路連線後再執行一次。',
  damaged: '{address} 不完整、已損壞，或來自其他版本。請等網站管理員重新上傳後再按「執行」。',
  startFailed: '這個瀏覽器無法啟動執行環境：{error}。你的程式碼仍然保留。',
  errorAddress: '請使用資料夾的網址，如 /kit/。',
  compilerSlow: 'Clang 在 {n} 秒後被停止。在這台電腦上，這個程式對它來說太大了。',
  programSilent: '程式已被停止：它已有 {n} 秒沒有任何反應。你仍然可以倒退查看。',
};
