; A small or medium fish is caught.
version = 1

[emitter embers]
sprite = specks/glow
blend = add
burst = 14
life = 0.35 0.7
speed = 120 380
drag = 3.5
size = 0.3 0.75
alpha = 0:1 0.6:0.9 1:0
colour = 0:#fff4c0 1:#ff8010

[emitter sparkles]
sprite = specks/sparkle
blend = add
burst = 7
life = 0.45 0.85
speed = 80 300
drag = 3
size = 0.6 1.2
spin = -120 120
growth = 0:0.4 0.2:1 1:0.2
colour = 0:#ffffff 0.5:#ffe878 1:#ff9820
