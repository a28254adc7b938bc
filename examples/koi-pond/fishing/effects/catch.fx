; A small or medium fish is caught. It has the name of the base's effect, and so replaces it.
; It is fired many times a second, so it has only a few small particles.
version = 1

[emitter petals]
sprite = specks/petal
burst = 7
life = 0.5 0.9
speed = 140 380
drag = 3.5
size = 0.5 0.9
angle = 0 360
spin = -300 300
alpha = 0:1 0.6:1 1:0

[emitter sparkles]
sprite = specks/sparkle
blend = add
burst = 8
life = 0.4 0.8
speed = 80 320
drag = 3
size = 0.6 1.2
spin = -120 120
growth = 0:0.4 0.2:1 1:0.2
colour = 0:#ffffff 0.5:#ffe878 1:#ff9820
