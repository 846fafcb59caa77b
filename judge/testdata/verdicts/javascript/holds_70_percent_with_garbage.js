// AC
const held = new Array(180 * 128);
for (let i = 0; i < 4 * held.length; i++) held[i % held.length] = new Array(1018).fill(i);
console.log(7);
