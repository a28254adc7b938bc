; A large fish or a boss is caught.
version = 1

[emitter embers]
sprite = specks/glow
blend = add
burst = 80
life = 0.6 1.3
speed = 200 1000
drag = 3.5
size = 0.3 0.75
alpha = 0:1 0.6:0.9 1:0
colour = 0:#fff4c0 1:#ff8010

[emitter sparkles]
sprite = specks/sparkle
blend = add
burst = 24
rate = 40
duration = 0.9
shape = ring 20 150
life = 0.6 1.2
speed = 60 480
drag = 3
size = 0.8 2
spin = -120 120
growth = 0:0.4 0.2:1 1:0.2
colour = 0:#ffffff 0.5:#ffe878 1:#ff9820

[emitter bubbles]
sprite = specks/bubble
burst = 26
life = 0.8 1.6
speed = 200 620
drag = 2.6
size = 0.4 1.1
alpha = 0:1 0.7:0.8 1:0
