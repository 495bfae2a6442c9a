// Draws the recorded pictures. One may be only a patch, which is laid over another.
const loadedFrames = new Map();

function loadFrame(id) {
  if (!loadedFrames.has(id)) {
    const image = new Image();
    const loaded = new Promise((resolve, reject) => {
      image.onload = () => resolve(image);
      image.onerror = reject;
    });
    loadedFrames.set(id, loaded);
    image.src = lesson.frames[id].url;
  }
  return loadedFrames.get(id);
}

// Resolves to a function that draws it, so that several panes can change together.
async function prepareFrame(id) {
  const ids = [];
  for (let at = id; at !== undefined; at = lesson.frames[at].over) ids.unshift(at);
  const images = await Promise.all(ids.map(loadFrame));
  return (canvas) => {
    const pen = canvas.getContext("2d");
    ids.forEach((own, i) => {
      pen.drawImage(images[i], ...lesson.frames[own].box);
    });
  };
}
