; Where a net opens.
version = 1

[emitter bubbles]
sprite = specks/bubble
burst = 5
life = 0.4 0.8
speed = 90 260
drag = 4
size = 0.25 0.6
alpha = 0:1 0.7:0.8 1:0
