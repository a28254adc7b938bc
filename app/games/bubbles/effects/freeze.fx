; A freeze goes off.
version = 1

[emitter wave]
sprite = specks/ring
blend = add
burst = 1
life = 0.5
growth = 0:0.6 0.4:3.6 1:5
alpha = 0:1 1:0
colour = #a0f0ff

[emitter snow]
sprite = specks/sparkle
blend = add
burst = 36
life = 0.7 1.4
speed = 80 460
drag = 3
gravity = 140
size = 0.5 1.3
spin = -90 90
growth = 0:1 0.7:0.9 1:0
colour = 0:#ffffff 1:#70d8ff
