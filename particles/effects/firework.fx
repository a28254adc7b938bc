; Round a big win, and in the show of a defeat. It is pale, so that it can be tinted.
version = 1

[emitter rays]
sprite = specks/starburst
blend = add
burst = 1
life = 0.6
angle = 0 360
growth = 0:0.15 0.25:0.95 0.55:1.35 1:1.55
alpha = 0:1 0.55:1 1:0
colour = 0:#ffffff 0.5:#ffe070 1:#ff9030

[emitter stars]
sprite = specks/star
burst = 20
life = 0.8 1.15
speed = 320 720
drag = 3.6
size = 0.55 1
angle = 0 72
spin = -300 300
growth = 0:0.3 0.15:1 0.7:0.9 1:0
colour = 0:#ffffff 1:#ffe070

[emitter glitter]
sprite = specks/sparkle
blend = add
delay = 0.35
rate = 60
duration = 0.45
life = 0.3 0.55
shape = ring 110 200
outward = yes
spread = 20
speed = 10 50
size = 0.6 1.2
growth = 0:0.2 0.3:1 1:0
colour = #fff8d0
