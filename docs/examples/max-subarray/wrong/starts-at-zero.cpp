// The best sum starts at 0, which counts an empty subarray.
class Solution {
 public:
  int maxSubArray(vector<int>& nums) {
    int best = 0;
    int ending_here = 0;
    for (int x : nums) {
      ending_here = max(x, ending_here + x);
      best = max(best, ending_here);
    }
    return best;
  }
};
