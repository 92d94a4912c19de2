// p1.cpp   Tyler Brandt
// the board has an extra ring of wall pieces around it so that
// every real piece always has 4 neighbors
#include <cctype>
#include <fstream>
#include <iomanip>
#include <sstream>
#include <string>
using namespace std;

const char WALL = 'X';

class Counter
{
public:
  Counter() {c=0;}
  void add() {c++;}
  int get() {return c;}
private:
  int c;
};

class Gamepiece
{
public:
  Gamepiece(char x) {s=x; n1=n2=n3=n4=NULL;}
  void set1(Gamepiece *g) {n1=g;}
  void set2(Gamepiece *g) {n2=g;}
  void set3(Gamepiece *g) {n3=g;}
  void set4(Gamepiece *g) {n4=g;}
  void setSym(char x) {s=x;}
  char getSym() {return s;}
  void display(ostream &o) {o<<s;}
  void touch(Counter &k);
  void touch(char x, Counter &k);
private:
  char s;
  Gamepiece *n1; // clockwise, starting at 12 o'clock
  Gamepiece *n2;
  Gamepiece *n3;
  Gamepiece *n4;
};

// main makes sure that this is never called on a blank
void Gamepiece::touch(Counter &k)
{
  if(n1->getSym()!=s && n2->getSym()!=s && n3->getSym()!=s && n4->getSym()!=s)
    return;
  char x=s;
  s=' ';
  k.add();
  n1->set3(n3); n3->set1(n1);
  n2->set4(n4); n4->set2(n2);
  n1->touch(x,k); n2->touch(x,k); n3->touch(x,k); n4->touch(x,k);
}

void Gamepiece::touch(char x, Counter &k)
{
  if(s==x)
  {
    s=' ';
    k.add();
    n1->set3(n3);
    n3->set1(n1);
    n2->set4(n4);
    n4->set2(n2);
    n1->touch(x,k); n2->touch(x,k); n3->touch(x,k); n4->touch(x,k);
  }
}

// skips white space and comments, returns the next char without reading it
int skip(ifstream &f)
{
  while((f>>ws).peek()==';')
    f.ignore(100000,'\n');
  return f.peek();
}

int main()
{
  ifstream f("sgIn.txt");
  ofstream o("sgOut.txt");
  o<<"Programmer: Tyler Brandt\nCS 2704 Project 1\n-----------------------------------\n";
  string cmd;
  int R=0,C=0,i,j;
  skip(f);
  f>>cmd>>R>>C;
  if(cmd!="size") {o<<"ERROR bad command "<<cmd<<endl; return 0;}

  Counter k;
  Gamepiece ***b=new Gamepiece**[R+2];
  for(i=0;i<R+2;i++)
  {
    b[i]=new Gamepiece*[C+2];
    for(j=0;j<C+2;j++) b[i][j]=new Gamepiece(WALL);
  }

  for(i=0;skip(f)!=EOF && !isalpha(f.peek());i++)
  {
    string l;
    getline(f,l);
    j=0;
    for(unsigned p=0;p<l.length();p++)
      if(!isspace(l[p]))
      {
        j++;
        if(i<R && j<=C) b[i+1][j]->setSym(l[p]);
      }
    if(j!=C) {o<<"ERROR wrong number of columns"<<endl; return 0;}
  }
  if(i!=R) {o<<"ERROR wrong number of rows"<<endl; return 0;}

  for(i=1;i<=R;i++)
    for(j=1;j<=C;j++)
    {
      b[i][j]->set1(b[i-1][j]);
      b[i][j]->set2(b[i][j+1]);
      b[i][j]->set3(b[i+1][j]);
      b[i][j]->set4(b[i][j-1]);
    }

  while(skip(f)!=EOF && f>>cmd && cmd!="exit")
  {
    if(cmd=="touch")
    {
      f>>i>>j;
      if(i<0||j<0||i>=R||j>=C) o<<"ERROR out of bounds"<<endl;
      else if(b[i+1][j+1]->getSym()!=' ') b[i+1][j+1]->touch(k);
    }
    else if(cmd=="score") o<<"Score: "<<k.get()<<endl;
    else if(cmd=="display")
    {
      o<<"Board:\n  ";
      for(j=0;j<C;j++) o<<setw(3)<<j;
      o<<endl;
      for(i=1;i<=R;i++)
      {
        o<<setw(2)<<i-1;
        for(j=1;j<=C;j++) {o<<"  "; b[i][j]->display(o);}
        o<<endl;
      }
      o<<"---------"<<endl;
    }
    else
    {
      o<<"ERROR bad command "<<cmd<<endl;
      f.ignore(100000,'\n');
    }
  }
  o<<"-----------------------------------"<<endl;
  for(i=0;i<R+2;i++)
  {
    for(j=0;j<C+2;j++) delete b[i][j];
    delete [] b[i];
  }
  delete [] b;
  return 0;
}
