; A bullet is spent. It is faint, so that it is not taken for a hit.
version = 1

[emitter bubbles]
sprite = specks/bubble
burst = 3
life = 0.3 0.55
speed = 30 110
drag = 4
size = 0.2 0.42
alpha = 0:0.8 1:0
