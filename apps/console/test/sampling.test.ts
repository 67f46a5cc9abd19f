import { expect, test } from "vitest";
import { drawSample, mostUnseenWrong } from "../src/review/bulk/sampling.ts";

const range = (length) => Array.from({ length }, (_, index) => index);

test("a seed always draws the same sample, and every item is as likely as any other", () => {
  expect(drawSample(range(100), 10, 7)).toEqual(drawSample(range(100), 10, 7));
  const drawn = range(20).fill(0);
  for (const seed of range(2000)) for (const item of drawSample(range(20), 5, seed)) drawn[item]++;
  expect(Math.min(...drawn)).toBeGreaterThan(430);
  expect(Math.max(...drawn)).toBeLessThan(570);
});

test("the bound is the last count at which so clean a sample has a chance above 5%", () => {
  const chanceOfNone = (total, sampled, wrong) =>
    range(sampled).reduce((chance, drawn) => (chance * (total - wrong - drawn)) / (total - drawn), 1);
  for (const [total, sampled] of [
    [2000, 60],
    [700, 30],
    [24, 10],
  ]) {
    const most = mostUnseenWrong(total, sampled, 0);
    expect(chanceOfNone(total, sampled, most)).toBeGreaterThan(0.05);
    expect(chanceOfNone(total, sampled, most + 1)).toBeLessThanOrEqual(0.05);
  }
  expect(mostUnseenWrong(60, 60, 3)).toBe(0);
  expect(mostUnseenWrong(100, 10, 10)).toBe(90);
});

test("the bound holds for at least 95% of samples", () => {
  const [total, sampled, allWrong] = [200, 30, 40];
  const held = range(1000).filter((seed) => {
    const wrong = drawSample(range(total), sampled, seed).filter((item) => item < allWrong).length;
    return allWrong - wrong <= mostUnseenWrong(total, sampled, wrong);
  });
  expect(held.length).toBeGreaterThanOrEqual(950);
  expect(held.length).toBeLessThan(1000);
});
