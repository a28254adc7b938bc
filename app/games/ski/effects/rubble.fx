; A rock breaks.
version = 1

[emitter dust]
sprite = specks/puff
burst = 10
life = 0.3 0.5
shape = ring 8 26
outward = yes
speed = 100 260
drag = 5
size = 1.2 2.2
alpha = 0:1 0.5:0.8 1:0

[emitter chips]
sprite = specks/chip
burst = 12
life = 0.35 0.55
speed = 220 460
drag = 4.5
gravity = 500
size = 0.7 1.8
angle = 0 360
spin = -500 500
growth = 0:1 0.7:1 1:0.2
