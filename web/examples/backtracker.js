// Backtracker: carve on at random, and back up
// from each dead end.
function generate(grid) {
  const seen = new Set([grid.start]);
  const stack = [grid.start];
  while (stack.length > 0) {
    const cell = stack.at(-1);
    const fresh = cell
      .neighbours()
      .filter((next) => !seen.has(next));
    if (fresh.length === 0) {
      stack.pop().mark("visited");
      continue;
    }
    cell.mark("active");
    //> Your turn: pick one of the fresh cells, open
    //> the wall to it with cell.open(next), add it
    //> to those seen, and push it on the stack.
    //> Then take out the next line.
    //= break;
    const next = pick(fresh);
    cell.open(next);
    seen.add(next);
    stack.push(next);
    //<
  }
}

function pick(list) {
  return list[Math.floor(Math.random() * list.length)];
}
