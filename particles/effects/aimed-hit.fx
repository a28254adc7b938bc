; A shot hits a mark. It may be fired 40 times a second, so it is thin lines and no flash.
version = 1

[emitter hoop]
sprite = specks/hoop
burst = 1
life = 0.24
growth = 0:0.35 0.4:1 1:1.3
alpha = 0:1 0.6:0.9 1:0

[emitter stars]
sprite = specks/star
burst = 4
life = 0.28 0.42
speed = 320 480
drag = 6
size = 0.55 0.8
angle = 0 72
spin = -400 400
growth = 0:1 0.6:1 1:0.2
colour = 0:#ffffff 0.4:#ffe860 1:#ffb020
