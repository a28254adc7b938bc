; A gift box bursts.
version = 1

[emitter ring]
sprite = specks/ring
burst = 1
life = 0.3
growth = 0:0.3 1:1.1
alpha = 0:1 1:0
colour = #ffc020

[emitter wrapping]
sprite = specks/paper
burst = 14
life = 0.35 0.55
speed = 180 420
drag = 5
gravity = 600
angle = 0 360
spin = -600 600
alpha = 0:1 0.7:1 1:0
colour = 0:#ff3860 0.5:#ff9818 1:#30a8ff
colour_variation = 1

[emitter stars]
sprite = specks/star
burst = 5
life = 0.3 0.5
speed = 160 320
drag = 4
size = 0.35 0.6
growth = 0:1 0.6:1 1:0
colour = #ffc020
