export const running = {
  editorKeys: 'Tab 离开编辑器，Ctrl+] 和 Ctrl+[ 调整缩进，Ctrl+Enter 运行（Mac 上用 ⌘）。',
  runCode: '运行',
  stopRun: '停止',
  resetCode: '重新开始',
  restoreCode: '恢复我的代码',
  olderCode: '更早的代码',
  oldestCode: '最早的',

  runStopped: '运行已停止。',
  runRefused: '这里无法运行代码：此页面的内容安全策略（CSP）或浏览器不允许启动沙箱。你的代码仍然保留。',
  fromFile: '从磁盘（file://）打开的页面无法加载 {name}。请从网站服务器打开。',
  missing: '无法从 {address} 获取 {name}。请检查网络后再运行。',
  damaged: '{address} 不完整、已损坏，或来自其他版本。请等网站管理员重新上传后再按“运行”。',
  startFailed: '此浏览器无法启动运行环境：{error}。你的代码仍然保留。',
  errorAddress: '请使用文件夹的地址，如 /kit/。',
  compilerSlow: 'Clang 在 {n} 秒后被停止。在这台电脑上，这个程序对它来说太大了。',
  programSilent: '程序已被停止：它已有 {n} 秒没有任何反应。你仍然可以后退查看。',
};
