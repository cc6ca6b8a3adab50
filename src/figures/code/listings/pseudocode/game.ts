// The classic programs have only this listing. As in queue.ts, each line is the key to its translations.
import { queueCode } from '../queue.js';
import type { GameSpec } from '../spec.js';
import { code, on } from '../template.js';

const DIGITS_TICK = code`
  draw(head, "O") ${on('screen.draw:neck')}
  head ← next cell ${on('aim')}
  if head is on food:
    draw(head, " ") ${on('screen.draw:move')}
    pending ← pending + digit ${on('eat')}
  if pending > 0: pending ← pending - 1 ${on('pending')}
  else: draw(dequeue(), " ") ${on('screen.draw:tail')}
  if screen[head] ≠ " ": ${on('screen.read:move')}
    game over ${on('crash')}
    while size > 0: draw(dequeue(), "X") ${on('screen.draw:end')}
    return
  enqueue(head)
  draw(head, "@") ${on('screen.draw:head')}
  if no food is left: place food`;

const ARCADE_TICK = code`
  cell ← next cell ${on('aim')}
  enqueue(cell)
  draw(cell, "■") ${on('screen.draw:head')}
  if cell is on food:
    score ← score + 10 ${on('eat')}
    place food
  else: draw(dequeue(), " ") ${on('screen.draw:tail')}
  if cell is a wall or hits snake(cell):
    game over ${on('crash')}
    draw(cell, red "■") ${on('screen.draw:end')}`;

const WORM_TICK = code`
  cell ← next cell ${on('aim')}
  if cell is a wall or hits snake(cell): ${on('crash')}
    lose ← 1 for a wall, else 3
  else:
    lose ← 0 if cell is on food, else 1
  repeat lose times: draw(dequeue(), " ") ${on('screen.draw:tail')}
  if nothing was hit: enqueue(cell)
  for each segment: draw(segment) ${on('screen.draw:redraw')}
  if size < 3: game over
  if cell is on food:
    score ← score + 1 ${on('eat')}
    if size = 45: game won ${on('win')}
    else: place food`;

function ifTailMoves({ preset, queue }: GameSpec): string {
  if (preset === 'turbo') return 'if length ≥ 4 + score or queue is full:';
  if (queue.overflow === 'refuse') return `if cell is not on food or queue is full: ${on('queue.full:tail')}`;
  return 'if cell is not on food:';
}

const MARK = `map[head.y × {cols} + head.x] ← 2 ${on('map.write:head')}`;
const WRONG_MARK = `map[head.x × {cols} + head.y] ← 2 ${on('map.write:head', 'bug')}`;

const REPAINT = code`
  for each segment: draw(segment, " ") ${on('screen.draw:erase')}
  for each segment: draw(segment) ${on('screen.draw:redraw')}`;

/** The classroom game and Turbo both keep a map. */
const tickWithMap = (spec: GameSpec) => code`
  cell ← next cell ${on('aim')}
  if cell is outside or hits snake(cell):
    game over ${on('crash')}
    return
  draw(head, as body) ${on('screen.draw:neck')}
  ${spec.queue.storage === 'linked' && 'enqueue(cell)'}
  ${ifTailMoves(spec)}
    tail ← dequeue()
    map[tail.y × {cols} + tail.x] ← 0 ${on('map.write:tail')}
    draw(tail, " ") ${on('screen.draw:tail')}
  head ← cell
  ${spec.queue.storage !== 'linked' && 'enqueue(head)'}
  ${spec.bug === 'swapped-index' ? WRONG_MARK : MARK}
  draw(head, as head) ${on('screen.draw:head')}
  ${spec.paint === 'all' && REPAINT}
  if head is on food:
    score ← score + 1 ${on('eat')}
    if no food is left: place food
  ${spec.queue.fullTest === 'linear' && `if queue is full: stop ${on('bug')}`}`;

const HITS_SNAKE = {
  map: code`
    found ← map[cell.y × {cols} + cell.x] = 2 ${on('map.read:move')}
    return found and cell ≠ a leaving tail`,
  screen: code`
    found ← screen[cell] is "O" or "@" ${on('screen.read')}
    return found and cell ≠ a leaving tail`,
  scan: code`
    for each segment that stays:
      if segment = cell: return true ${on('scan.compare')}
    return false`,
};

const hitsSnake = (collision: GameSpec['collision']) => code`

  hits snake(cell):
    ${HITS_SNAKE[collision]}`;

// Each of these two ends inside a loop, with a `cell` for the next food.

const deal = (looksFirst: boolean) => code`
  for each cell i: deck[i] ← i ${on('deck.fill')}
  for each cell i:
    ${looksFirst ? `if map[i] ≠ 0: ${on('map.read')}` : `if false: ${on('bug')}`}
      deck[i] ← -1 ${on('deck.mark')}
  i ← first place, j ← last place
  while i ≤ j:
    if deck[i] ≠ -1: i ← i + 1 ${on('deck.front')}
    else if deck[j] = -1: j ← j - 1 ${on('deck.back')}
    else: swap deck[i], deck[j] ${on('deck.pack')}
  live ← i ${on('deck.count')}
  for each new food:
    j ← random(live) ${on('random')}
    swap deck[j], deck[live - 1] ${on('deck.swap')}
    live ← live - 1 ${on('deck.shrink')}
    cell ← deck[live]`;

const retry = (looksFirst: boolean) => code`
  for each new food:
    repeat:
      cell ← random x, random y ${on('random')}
      ${looksFirst && `look at cell ${on('map.read', 'screen.read', 'scan.compare:retry')}`}
    ${looksFirst ? `until cell is free ${on('retry.accept', 'retry.reject')}` : `until true ${on('retry.accept', 'bug')}`}`;

const placeFood = ({ preset, placement, bug }: GameSpec) => code`
  place food:
    ${preset !== 'worm' && `if no cell is free: game won, return ${on('win')}`}
    ${{ deal, retry }[placement](bug !== 'food-on-snake')}
      ${preset === 'digits' && `digit ← 1 + random(9) ${on('random:food')}`}
      ${preset === 'worm' && `pick a random face and colour ${on('random:food')}`}
      ${(preset === 'classroom' || preset === 'turbo') && `map[cell] ← 1 ${on('map.write:food')}`}
      draw(cell, as food) ${on('screen.draw:food')}`;

export function pseudocodeGame(spec: GameSpec): string {
  const { tick, collision } = {
    classroom: { tick: tickWithMap(spec), collision: spec.collision },
    turbo: { tick: tickWithMap(spec), collision: 'map' as const },
    arcade: { tick: ARCADE_TICK, collision: 'scan' as const },
    worm: { tick: WORM_TICK, collision: 'scan' as const },
    // Its tick reads the screen itself.
    digits: { tick: DIGITS_TICK, collision: undefined },
  }[spec.preset];
  return code`
    tick:
      ${tick}

    ${queueCode(spec.queue)}
    ${!!collision && hitsSnake(collision)}

    ${placeFood(spec)}`;
}
