// A photograph of a sign-in card, which classroom/pupils/card_photos.py reads.

import { element } from "../../ui/dom.js";
import { request } from "../requests.js";

const LONGEST_SIDE = 1200;

/**
 * The secret on the card, if one can be seen.
 * @param {File} photo
 * @param {string} xsrf
 * @returns {Promise<string | undefined>}
 */
export async function cardIn(photo, xsrf) {
  const image = await createImageBitmap(photo).catch(() => null);
  if (!image) return undefined;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale - 0.01));
  const canvas = element("canvas", { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.drawImage(image, 0, 0, width, height);
  const { data } = pen.getImageData(0, 0, width, height);
  const body = new Uint8Array(width * height).map((_, at) => data[4 * at + 1]); // Green is grey enough.
  const headers = { "X-XSRFToken": xsrf };
  return (await request(`/join/photo/${width}`, { method: "POST", headers, body }))?.data?.card;
}
