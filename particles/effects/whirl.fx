; A disc fish is caught.
version = 1

[emitter vortex]
sprite = specks/swirl
blend = add
burst = 1
life = 1.1
spin = 620
growth = 0:0.6 0.3:1.7 0.7:1.6 1:0.3
alpha = 0:0.4 0.2:1 0.8:0.9 1:0
colour = 0:#ffffff 0.3:#60ffd8 1:#20a0ff

[emitter eye]
sprite = specks/swirl
blend = add
burst = 1
life = 1.1
spin = 900
growth = 0:0.3 0.3:1 1:0.2
alpha = 0:1 0.8:1 1:0
colour = #ffd850

[emitter streaks]
sprite = specks/streak
blend = add
burst = 10
rate = 70
duration = 0.7
life = 0.4 0.7
shape = ring 90 200
outward = yes
direction = 90
spread = 10
speed = 600 800
radial = -2400
size = 0.5 1
align = yes
alpha = 0:0 0.2:1 0.7:0.9 1:0
colour = 0:#ffffff 0.4:#ffe060 1:#ff8010

[emitter sparkles]
sprite = specks/sparkle
blend = add
delay = 0.85
burst = 30
life = 0.5 0.9
speed = 300 1000
drag = 3.5
size = 0.7 1.5
spin = -200 200
growth = 0:0.4 0.2:1 1:0.2
colour = 0:#ffffff 0.4:#ffe060 1:#ff8010
