export const FRAME_MS = 1000 / 60;

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

export function percent<T>(values: T[], counts: (value: T) => boolean) {
  return `${((values.filter(counts).length / values.length) * 100).toFixed(1)}%`;
}

export function quantile(values: number[], share: number) {
  const sorted = values.toSorted((first, second) => first - second);
  return sorted[Math.ceil(sorted.length * share) - 1].toFixed(1);
}
