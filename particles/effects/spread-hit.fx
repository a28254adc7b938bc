; One of a spread's bullets hits a fish.
version = 1

[emitter darts]
sprite = specks/streak
burst = 4
life = 0.16 0.28
speed = 280 500
drag = 6
size = 0.3 0.5
align = yes
alpha = 0:1 0.6:0.9 1:0
colour = 0:#ffffff 0.4:#c8ff40 1:#38e050
