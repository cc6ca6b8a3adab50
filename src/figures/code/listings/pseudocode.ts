// See sources.ts for the `@@` conditions, the `@` labels and the `$` names. The classic programs have only this.
// Each line is also the key to its translations, in teaching/pseudocode/languages/.

const queue = `
dequeue:
@@ counted-ring
  $pk ← ($kk + n - length + 1) % n
@@ before
  $pk ← $nextPk @queue.front
@@ rings
  item ← slots[$pk] @queue.read
@@ reset
  if $pk = $kk: $pk ← $startPk, $kk ← $startKk @queue.reset
  else: $pk ← $nextPk @queue.front
@@ next|last !reset|no-modulo
  $pk ← $nextPk @queue.front
@@ ring no-modulo
  $pk ← $pk + 1 @queue.front bug
@@ count|flag
  $stored ← $removed @queue.removed
@@ counted-ring|shift
  length ← length - 1 @queue.length:tail
@@ deque
  item ← take from the front @queue.read
@@ shift
  item ← slots[length] @queue.read
@@
  return item

enqueue(item):
@@ grow|refuse
  if queue is full: @queue.full
@@ grow
    for each item, in order:
      copy it to an array of 2 × n @queue.copy
@@ grow ring
    $kk ← size$past, n ← 2 × n, $pk ← $grownPk @queue.grow
@@ grow counted-ring
    $kk ← length - 1, n ← 2 × n @queue.grow
@@ refuse
    return
@@ reset
  if queue is empty: $pk ← $base @queue.start
@@ next
  slots[$kk] ← item @queue.write queue.full
@@ counted-ring
  length ← min(length + 1, n) @queue.full
@@ rings !no-modulo
  $kk ← $nextKk @queue.rear
@@ no-modulo
  $kk ← $kk + 1 @queue.rear bug
@@ rings !next
  slots[$kk] ← item @queue.write
@@ count|flag
  $stored ← $added @queue.added
@@ deque
  add item at the rear @queue.write
@@ shift
  length ← length + 1 @queue.length
  for i from length - 1 down to 1:
    slots[i] ← slots[i - 1] @queue.copy
  slots[0] ← item @queue.write
@@ ring

queue is empty: $isEmpty
queue is full: $isFull

size:
@@ flag
  if queue is full: return n
@@ reset
  if queue is empty: return 0
@@ ring !usual
  return $size
@@ usual !negative-size
  if $kk < $pk: return $kk + n - $pk
  return $kk - $pk
@@ negative-size
  return $kk - $pk @bug`;

const game = `
tick:
@@ digits
  draw(head, "O") @screen.draw:neck
  head ← next cell @aim
  if head is on food:
    draw(head, " ") @screen.draw:move
    pending ← pending + digit @eat
  if pending > 0: pending ← pending - 1 @pending
  else: draw(dequeue(), " ") @screen.draw:tail
  if screen[head] ≠ " ": @screen.read:move
    game over @crash
    while size > 0: draw(dequeue(), "X") @screen.draw:end
    return
  enqueue(head)
  draw(head, "@") @screen.draw:head
  if no food is left: place food
@@ !digits
  cell ← next cell @aim
@@ arcade
  enqueue(cell)
  draw(cell, "■") @screen.draw:head
  if cell is on food:
    score ← score + 10 @eat
    place food
  else: draw(dequeue(), " ") @screen.draw:tail
  if cell is a wall or hits snake(cell):
    game over @crash
    draw(cell, red "■") @screen.draw:end
@@ worm
  if cell is a wall or hits snake(cell): @crash
    lose ← 1 for a wall, else 3
  else:
    lose ← 0 if cell is on food, else 1
  repeat lose times: draw(dequeue(), " ") @screen.draw:tail
  if nothing was hit: enqueue(cell)
  for each segment: draw(segment) @screen.draw:redraw
  if size < 3: game over
  if cell is on food:
    score ← score + 1 @eat
    if size = 45: game won @win
    else: place food
@@ classroom|turbo
  if cell is outside or hits snake(cell):
    game over @crash
    return
  draw(head, as body) @screen.draw:neck
@@ classroom !refuse
  if cell is not on food:
@@ classroom refuse
  if cell is not on food or queue is full: @queue.full:tail
@@ turbo
  if length ≥ 4 + score or queue is full:
@@ classroom|turbo
    tail ← dequeue()
    map[tail.y × $cols + tail.x] ← 0 @map.write:tail
    draw(tail, " ") @screen.draw:tail
  head ← cell
  enqueue(head)
@@ classroom|turbo !swapped-index
  map[head.y × $cols + head.x] ← 2 @map.write:head
@@ swapped-index
  map[head.x × $cols + head.y] ← 2 @map.write:head bug
@@ classroom|turbo
  draw(head, as head) @screen.draw:head
@@ paint-all
  for each segment: draw(segment, " ") @screen.draw:erase
  for each segment: draw(segment) @screen.draw:redraw
@@ classroom|turbo
  if head is on food:
    score ← score + 1 @eat
    if no food is left: place food
@@ linear
  if queue is full: stop @bug
@@
${queue}
@@ !digits

hits snake(cell):
@@ by-map|turbo
  found ← map[cell.y × $cols + cell.x] = 2 @map.read:move
@@ by-screen
  found ← screen[cell] is "O" or "@" @screen.read
@@ by-map|by-screen|turbo
  return found and cell ≠ a leaving tail
@@ by-scan|arcade|worm
  for each segment that stays:
    if segment = cell: return true @scan.compare
  return false
@@

place food:
@@ !worm
  if no cell is free: game won, return @win
@@ deal
  for each cell i: deck[i] ← i @deck.fill
  for each cell i:
@@ deal !food-on-snake
    if map[i] ≠ 0: @map.read
@@ deal food-on-snake
    if false: @bug
@@ deal
      deck[i] ← -1 @deck.mark
  i ← first place, j ← last place
  while i ≤ j:
    if deck[i] ≠ -1: i ← i + 1 @deck.front
    else if deck[j] = -1: j ← j - 1 @deck.back
    else: swap deck[i], deck[j] @deck.pack
  live ← i @deck.count
  for each new food:
    j ← random(live) @random
    swap deck[j], deck[live - 1] @deck.swap
    live ← live - 1 @deck.shrink
    cell ← deck[live]
@@ retry
  for each new food:
    repeat:
      cell ← random x, random y @random
@@ retry !food-on-snake
      look at cell @map.read screen.read scan.compare:retry
    until cell is free @retry.accept retry.reject
@@ retry food-on-snake
    until true @retry.accept bug
@@ digits
    digit ← 1 + random(9) @random:food
@@ worm
    pick a random face and colour @random:food
@@ classroom|turbo
    map[cell] ← 1 @map.write:food
@@
    draw(cell, as food) @screen.draw:food`;

export const pseudocode = { game, queue };
