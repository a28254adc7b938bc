; A blob of ink is shot down.
version = 1

[emitter ink]
sprite = specks/cloud
burst = 5
life = 0.4 0.65
speed = 90 240
drag = 5
size = 0.35 0.55
angle = 0 360
growth = 0:0.5 1:1.1
alpha = 0:1 0.6:0.9 1:0
colour = 0:#9040d8 1:#381060

[emitter drops]
sprite = specks/glow
burst = 10
life = 0.3 0.55
speed = 300 560
drag = 5
size = 0.45 0.8
growth = 0:1 1:0.3
colour = #f070ff
