/** The cell that a key leads to: -1 above the first row, and nothing for a key that does not move. */
export function cellAfter(key: string, cell: number, count: number, columns: number): number | undefined {
  const last = count - 1;
  const isInLastRow = Math.floor(cell / columns) === Math.floor(last / columns);
  const moves: Partial<Record<string, number>> = {
    ArrowLeft: Math.max(cell - 1, 0),
    ArrowRight: Math.min(cell + 1, last),
    ArrowUp: Math.max(cell - columns, -1),
    ArrowDown: isInLastRow ? cell : Math.min(cell + columns, last),
    Home: 0,
    End: last,
  };
  return moves[key];
}
