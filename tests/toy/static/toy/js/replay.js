import { register } from "../../calcroom/js/lib/activities.js";

register("toy", {
  frames: ({ doubles }) => doubles.map((text) => ({ round: 0, text, scene: () => text })),
});
