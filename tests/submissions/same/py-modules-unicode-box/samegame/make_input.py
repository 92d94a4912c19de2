# makes a random sgIn.txt for testing (overwrites it!)
import random

if __name__ == '__main__':
    with open('sgIn.txt', 'w') as f:
        f.write('size\t4\t4\n')
        f.writelines('\t'.join(random.choices('+-*', k=4)) + '\n' for i in range(4))
        f.write('display\ntouch\t0\t0\nscore\ndisplay\nexit\n')
