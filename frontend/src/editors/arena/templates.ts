import type { Template } from "../../documents/editor";

const box = (name: string, x: number, y: number, width: number, height: number) => ({
  name,
  points: [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ],
});

export const RING = { width: 30, height: 30 };

export const FIELD = {
  width: 160,
  height: 120,
  obstacles: [box("barn", 65, 50, 30, 20), box("wall", 10, 105, 40, 3), box("shed", 143, 8, 10, 8)],
  routes: {
    loop: [
      [30, 25],
      [130, 25],
      [130, 95],
      [30, 95],
    ],
  },
};

export const TEMPLATES: Template[] = [
  {
    title: "Field",
    description: "160 by 120 metres for vehicles, with some cover and a route called loop.",
    content: FIELD,
  },
  { title: "Ring", description: "30 metres square and bare, for a fight on foot.", content: RING },
  { title: "Empty", description: "100 metres square, to draw on.", content: { width: 100, height: 100 } },
];
